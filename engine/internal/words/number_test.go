package words

import "testing"

func TestReadFigure(t *testing.T) {
	for written, want := range map[string]Figure{
		"30 000 €": {"30000", "€", false}, "30\u202f000": {"30000", "", false}, "€1,200.50": {"1200.50", "€", false},
		"2,5 %": {"2.5", "%", false}, "-0,125": {"-0.125", "", false}, "1.200.000": {"1200000", "", false},
		"1.200,5": {"1200.5", "", false}, "8_000": {"8000", "", false},
		"10,000": {"10.000", "", true}, "1.500 €": {"1.500", "€", true},
		"4.5E+00": {"4.5", "", false}, "1,200E+03": {"1200", "", false}, "-25e-3": {"-0.025", "", false},
	} {
		if got, ok := ReadFigure(written); !ok || got != want {
			t.Errorf("%q is read as %v, want %v", written, got, want)
		}
	}
	for _, written := range []string{"", "1 2", "1,2,3", "5 - 6", "x", "1..3", "30 00"} {
		if got, ok := ReadFigure(written); ok {
			t.Errorf("%q is read as %v", written, got)
		}
	}
}

func TestWriting(t *testing.T) {
	for _, c := range [][2]string{
		{Money(-1234567, "€", English), "-€1,234,567"}, {Money(-1234567, "€", French), "-1 234 567 €"},
		{Money(1000, "credits", English), "1,000 credits"}, {Whole(1<<63-1, French), "9 223 372 036 854 775 807"},
		{Percent(2.5, French), "2,5 %"},
		{Decimal(0.0000123, English), "0.0000123"}, {Decimal(1234.56789, French), "1 234,568"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}
