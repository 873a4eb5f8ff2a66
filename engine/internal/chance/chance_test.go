package chance

import "testing"

// The first outputs of SplitMix64 from a zero state are published, and pin the generator.
func TestItIsSplitMix64(t *testing.T) {
	var stream int64
	for _, want := range []uint64{0xe220a8397b1dcdaf, 0x6e789e6aa1b965f4, 0x06c45d188009454f} {
		if got := Roll(&stream, 1<<32) - 1; uint64(got) != want>>32 {
			t.Errorf("got %#x, want %#x", got, want>>32)
		}
	}
}

// Seeds and seats are small neighbouring numbers, which a poor mix would turn into related dice.
func TestNeighbouringStreamsAreIndependent(t *testing.T) {
	const games = 36_000
	var pairs [2][36]float64
	for seed := range int64(games) {
		move := Key("move")
		own, nextSeat, nextSeed := Stream(2*seed, move, 1), Stream(2*seed, move, 2), Stream(2*seed+1, move, 1)
		first := 6 * (Roll(&own, 6) - 1)
		pairs[0][first+Roll(&nextSeat, 6)-1]++
		pairs[1][first+Roll(&nextSeed, 6)-1]++
	}
	for _, counts := range pairs {
		chiSquared := 0.0
		for _, count := range counts {
			chiSquared += (count - games/36) * (count - games/36) / (games / 36)
		}
		if chiSquared > 66.6 { // one time in a thousand, with 35 degrees of freedom
			t.Errorf("chi-squared is %.1f", chiSquared)
		}
	}
}

func TestShuffleIsUniform(t *testing.T) {
	counts, stream := map[[3]int64]int{}, Stream(1, Key("order"), 0)
	for range 6000 {
		items := [3]int64{1, 2, 3}
		Shuffle(&stream, items[:])
		counts[items]++
	}
	for order, count := range counts {
		if len(counts) != 6 || count < 900 || count > 1100 {
			t.Errorf("%v came up %d times, among %d orders", order, count, len(counts))
		}
	}
}
