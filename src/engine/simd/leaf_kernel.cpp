// The base case of two-state HashLife: 32 by 32 cells, a row to a lane, for up to eight generations.
//
// Each generation is stored one cell further to the north-west than the one before. After eight, the
// centre has reached the top left quarter; and that quarter is, all along, the square that HashLife
// counts in. A shorter run starts with as many plain shifts as it lacks generations.

#include "engine/simd/count_logic.hpp"

namespace calclife::simd::CALCLIFE_ISA {

namespace {

using rows = std::uint32_t __attribute__((vector_size(vector_bytes)));
using half_rows = std::uint16_t __attribute__((vector_size(vector_bytes / 2)));
constexpr int row_lanes = vector_bytes / 4;
constexpr int leaf_vectors = leaf_side / row_lanes;
constexpr int square_vectors = 2 * leaf_vectors;

words from_east(words cells, int columns) {
    return words(rows(cells) >> columns);
}

class square {
public:
    explicit square(const leaf_view& view) {
        for (int i = 0; i < square_vectors; ++i) {
            const auto half = [&](int side) {
                const auto* leaf = static_cast<const char*>(view.quadrants[i / leaf_vectors * 2 + side]);
                return __builtin_convertvector(load<half_rows>(leaf + i % leaf_vectors * sizeof(half_rows)),
                                               rows);
            };
            cells_[i] = half(0) | half(1) << leaf_side;
        }
    }

    /// Vector `index` as seen from `down` rows above it.
    template <int down>
    words at(int index) const {
        return words(slide<down>(cells_[index], cells_[index + 1]));
    }

    void shift() {
        for (int i = 0; i < square_vectors; ++i)
            cells_[i] = rows(from_east(at<1>(i), 1));
    }

    void put(int index, words old, words next, bool last) {
        cells_[index] = rows(next);
        if (index >= leaf_vectors)
            return;
        constexpr std::uint64_t west_half = 0x0000ffff0000ffffULL;
        births_.add(next & ~old & west_half);
        if (last) {
            last_births_.add(next & ~old & west_half);
            last_deaths_.add(old & ~next & west_half);
        }
    }

    leaf_report finish(void* out) const {
        for (int i = 0; i < leaf_vectors; ++i)
            store(static_cast<char*>(out) + i * sizeof(half_rows),
                  __builtin_convertvector(cells_[i], half_rows));
        const std::uint64_t all =
            add_lanes(births_.lanes() | last_births_.lanes() << 32 | last_deaths_.lanes() << 48);
        return {static_cast<std::uint32_t>(all), static_cast<std::uint16_t>(all >> 32U),
                static_cast<std::uint16_t>(all >> 48U)};
    }

private:
    rows cells_[square_vectors + 1] = {};
    bit_counter births_;
    bit_counter last_births_;
    bit_counter last_deaths_;
};

template <typename Logic>
[[gnu::always_inline]] inline void counted_generation(square& cells, Logic rule, bool last) {
#pragma GCC unroll 8
    for (int i = 0; i < square_vectors; ++i) {
        const words top = cells.at<0>(i);
        const words middle = cells.at<1>(i);
        const words bottom = cells.at<2>(i);
        const two_bits west = add(top, middle, bottom);
        const two_bits between{from_east(top ^ bottom, 1), from_east(top & bottom, 1)};
        const two_bits whole{from_east(west.ones, 1), from_east(west.twos, 1)};
        const two_bits east{from_east(west.ones, 2), from_east(west.twos, 2)};
        const words centre = from_east(middle, 1);
        cells.put(i, centre, rule(west, {centre, between, whole}, east), last);
    }
}

[[gnu::noinline]] leaf_report run_slowly(const leaf_view& view, int generations,
                                         const circuit* const* logic) {
    square cells(view);
    for (int idle = generations; idle < leaf_generations; ++idle)
        cells.shift();
    wiring<square_vectors> board;
    for (int done = 0; done < generations; ++done) {
        const bool last = done == generations - 1;
        if (logic == nullptr) {
            counted_generation(cells, conway_logic(), last);
            continue;
        }
        if (logic[done]->only_counts) {
            count_logic::scratch room;
            counted_generation(cells, count_logic(logic[done]->by_count, room), last);
            continue;
        }
        for (int i = 0; i < square_vectors; ++i) {
            const words lines[] = {cells.at<0>(i), cells.at<1>(i), cells.at<2>(i)};
            for (int place = 0; place < 9; ++place)
                board.wires[place][i] = from_east(lines[place / 3], place % 3);
        }
        const words* next = board.run(*logic[done]);
        for (int i = 0; i < square_vectors; ++i)
            cells.put(i, board.wires[centre_wire][i], next[i], last);
    }
    return cells.finish(view.out);
}

} // namespace

[[gnu::flatten]] leaf_report step_leaves(const leaf_view& view, int generations,
                                         const circuit* const* logic) {
    if (logic != nullptr || generations != leaf_generations)
        return run_slowly(view, generations, logic);
    square cells(view);
#pragma GCC unroll 8
    for (int done = 0; done < leaf_generations; ++done)
        counted_generation(cells, conway_logic(), done == leaf_generations - 1);
    return cells.finish(view.out);
}

} // namespace calclife::simd::CALCLIFE_ISA
