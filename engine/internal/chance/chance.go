// Package chance is the random generator. Teachers print seeds on worksheets, so nothing here may ever change.
//
// It is SplitMix64 (Steele, Lea and Flood, 2014): a stream is one word, which a match keeps among its other values.
package chance

import (
	"hash/fnv"
	"math/bits"
)

// The generator's constants.
const (
	Increment   = 0x9e3779b97f4a7c15
	FirstMixer  = 0xbf58476d1ce4e5b9
	SecondMixer = 0x94d049bb133111eb
)

func mix(z uint64) uint64 {
	z = (z ^ z>>30) * FirstMixer
	z = (z ^ z>>27) * SecondMixer
	return z ^ z>>31
}

// Key stands for a stream's name.
func Key(name string) uint64 {
	hash := fnv.New64a()
	_, _ = hash.Write([]byte(name)) // a hash never fails
	return hash.Sum64()
}

// Stream starts the stream of a seat, or of the game itself for seat 0.
func Stream(seed int64, key uint64, seat int) int64 {
	return int64(mix(mix(mix(uint64(seed)+Increment)^key) + uint64(seat)*Increment))
}

// Roll advances a stream and gives a number from 1 to sides. Its bias is below sides/2^64.
func Roll(stream *int64, sides int64) int64 {
	next := uint64(*stream) + Increment
	*stream = int64(next)
	high, _ := bits.Mul64(mix(next), uint64(sides))
	return int64(high) + 1
}

// Fraction advances a stream and gives a number from 0 up to, but not including, 1.
func Fraction(stream *int64) float64 { return float64(Roll(stream, 1<<53)-1) / (1 << 53) }

// Shuffle permutes items, from the last to the first (Fisher and Yates).
func Shuffle(stream *int64, items []int64) {
	for i := len(items) - 1; i > 0; i-- {
		j := Roll(stream, int64(i+1)) - 1
		items[i], items[j] = items[j], items[i]
	}
}

// GameSeed is the seed of one game of a simulation. It stays below 10^15, since a spreadsheet keeps 15 digits.
func GameSeed(seed int64, game int) int64 { return int64(uint64(Stream(seed, gamesKey, game)) % 1e15) }

var gamesKey = Key("games")
