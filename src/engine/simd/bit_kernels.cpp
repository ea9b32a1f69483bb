// Two-state kernels, one bit a cell.
//
// A vector holds a few consecutive rows of a tile. Shifting each word gives the west and east
// neighbours; sliding the lanes along to the next vector gives those above and below. So every cell of
// the vector meets its eight neighbours in the same bit of eight vectors, and the rule is plain logic.

#include "engine/simd/isa.hpp"

#include <utility>

#if defined(__AVX2__)
#include <immintrin.h>
#endif

namespace calclife::simd::CALCLIFE_ISA {

namespace {

constexpr int tile_vectors = tile_side / word_lanes;

template <int first, std::size_t... lane>
words slide(words low, words high, std::index_sequence<lane...> /*lanes*/) {
    return __builtin_shufflevector(low, high, (first + lane)...);
}

words rows_above(words previous, words current) {
    return slide<word_lanes - 1>(previous, current, std::make_index_sequence<word_lanes>());
}

words rows_below(words current, words next) {
    return slide<1>(current, next, std::make_index_sequence<word_lanes>());
}

/// Each cell of some rows, with its west and east neighbours.
struct triple {
    words west;
    words centre;
    words east;
};

/// `index` runs from -1, the last rows of the tiles above, to `tile_vectors`, the first rows below.
triple read_rows(const tile_view& view, int index) {
    const tile* const* line = view.around + (index < 0 ? 0 : index < tile_vectors ? 3 : 6);
    const int row = (index + tile_vectors) % tile_vectors * word_lanes;
    const auto centre = load<words>(line[1]->rows + row);
    return {centre << 1 | load<words>(line[0]->rows + row) >> 63, centre,
            centre >> 1 | load<words>(line[2]->rows + row) << 63};
}

/// A number from 0 to 3 for each cell.
struct two_bits {
    words ones;
    words twos;
};

two_bits add(words a, words b, words c) {
    return {a ^ b ^ c, (a & b) | ((a ^ b) & c)};
}

two_bits add(const triple& cells) {
    return add(cells.west, cells.centre, cells.east);
}

/// Counts the set bits of up to one tile.
class bit_counter {
public:
#if defined(__AVX512VPOPCNTDQ__)
    void add(words bits) {
        sums_ += words(_mm512_popcnt_epi64(__m512i(bits)));
    }
    std::int64_t total() const {
        return sum_of_lanes(sums_);
    }
#elif defined(__AVX2__)
    void add(words bits) {
        const __m256i in_nibble =
            _mm256_set_epi64x(0x0403030203020201, 0x0302020102010100, 0x0403030203020201, 0x0302020102010100);
        sums_ += words(_mm256_shuffle_epi8(in_nibble, __m256i(bits & nibbles))) +
                 words(_mm256_shuffle_epi8(in_nibble, __m256i(bits >> 4 & nibbles)));
    }
    std::int64_t total() const {
        return sum_of_lanes(sum_of_bytes(sums_));
    }
#else
    void add(words bits) {
        bits -= bits >> 1 & 0x5555555555555555ULL;
        bits = (bits & 0x3333333333333333ULL) + (bits >> 2 & 0x3333333333333333ULL);
        sums_ += bits & nibbles;
        high_sums_ += bits >> 4 & nibbles;
    }
    std::int64_t total() const {
        return sum_of_lanes(sum_of_bytes(sums_) + sum_of_bytes(high_sums_));
    }
#endif

private:
    [[maybe_unused]] static constexpr std::uint64_t nibbles = 0x0f0f0f0f0f0f0f0fULL;
    words sums_{};
    [[maybe_unused]] words high_sums_{};
};

/// Masks, stores and counts the new rows.
class tile_writer {
public:
    explicit tile_writer(const tile_view& view) : old_(view.around[4]), keep_(view.keep), out_(view.out) {}

    void put(int index, words cells) {
        const int row = index * word_lanes;
        const auto keep = load<words>(keep_->rows + row);
        const words old = load<words>(old_->rows + row) & keep;
        cells &= keep;
        store(out_->rows + row, cells);
        births_.add(cells & ~old);
        deaths_.add(old & ~cells);
    }
    changes totals() const { return {births_.total(), deaths_.total()}; }

private:
    const tile* old_;
    const tile* keep_;
    tile* out_;
    bit_counter births_;
    bit_counter deaths_;
};

} // namespace

changes conway(const tile_view& view) {
    const tile_view tiles = view; // A copy that the stores cannot alias.
    tile_writer writer(tiles);
    two_bits previous = add(read_rows(tiles, -1));
    triple cells = read_rows(tiles, 0);
    two_bits current = add(cells);
#pragma GCC unroll 32
    for (int index = 0; index < tile_vectors; ++index) {
        const triple next_cells = read_rows(tiles, index + 1);
        const two_bits next = add(next_cells);
        const two_bits ones = add(rows_above(previous.ones, current.ones), cells.west ^ cells.east,
                                  rows_below(current.ones, next.ones));
        const two_bits twos = add(rows_above(previous.twos, current.twos), cells.west & cells.east,
                                  rows_below(current.twos, next.twos));
        const words two_or_three = (ones.twos ^ twos.ones) & ~twos.twos;
        writer.put(index, two_or_three & (ones.ones | cells.centre));
        previous = current;
        current = next;
        cells = next_cells;
    }
    return writer.totals();
}

changes run_circuit(const tile_view& view, const circuit& logic) {
    constexpr int batch = 8; // Vectors a gate, to pay for decoding it.
    words wires[first_gate_wire + max_gates][batch];
    for (int i = 0; i < batch; ++i) {
        wires[wire_false][i] = words{};
        wires[wire_true][i] = ~words{};
    }
    tile_writer writer(view);
    triple previous = read_rows(view, -1);
    triple current = read_rows(view, 0);
    for (int first = 0; first < tile_vectors; first += batch) {
        for (int i = 0; i < batch; ++i) {
            const triple next = read_rows(view, first + i + 1);
            const auto spread = [&](int column, words triple::*part) {
                wires[column][i] = rows_above(previous.*part, current.*part);
                wires[column + 3][i] = current.*part;
                wires[column + 6][i] = rows_below(current.*part, next.*part);
            };
            spread(0, &triple::west);
            spread(1, &triple::centre);
            spread(2, &triple::east);
            previous = current;
            current = next;
        }
        for (int g = 0; g < logic.size; ++g) {
            const gate mux = logic.gates[g];
            for (int i = 0; i < batch; ++i) {
                const words low = wires[mux.low][i];
                wires[first_gate_wire + g][i] = low ^ (wires[mux.select][i] & (low ^ wires[mux.high][i]));
            }
        }
        for (int i = 0; i < batch; ++i)
            writer.put(first + i, wires[logic.output][i]);
    }
    return writer.totals();
}

} // namespace calclife::simd::CALCLIFE_ISA
