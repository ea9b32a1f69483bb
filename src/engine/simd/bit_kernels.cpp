// Two-state kernels, one bit a cell.
//
// A vector holds a few consecutive rows of a tile. Shifting each word gives the west and east
// neighbours; sliding the lanes along to the next vector gives those above and below. So every cell of
// the vector meets its eight neighbours in the same bit of eight vectors, and the rule is plain logic.

#include "engine/simd/bit_logic.hpp"

namespace calclife::simd::CALCLIFE_ISA {

namespace {

constexpr int tile_vectors = tile_side / word_lanes;

words rows_above(words previous, words current) {
    return slide<word_lanes - 1>(previous, current);
}

words rows_below(words current, words next) {
    return slide<1>(current, next);
}

/// Each cell of some rows, with its west and east neighbours.
struct triple {
    words west;
    words centre;
    words east;

    two_bits sum() const { return add(west, centre, east); }
};

/// `index` runs from -1, the last rows of the tiles above, to `tile_vectors`, the first rows below.
template <typename Tile>
triple read_rows(const Tile* const* around, int index) {
    const Tile* const* line = around + (index < 0 ? 0 : index < tile_vectors ? 3 : 6);
    const int offset = (index + tile_vectors) % tile_vectors * vector_bytes;
    const auto rows = [&](int column) {
        return load<words>(reinterpret_cast<const char*>(line[column]) + offset);
    };
    const words centre = rows(1);
    return {centre << 1 | rows(0) >> 63, centre, centre >> 1 | rows(2) << 63};
}

class change_counter {
public:
    void add(words old, words cells) {
        births_.add(cells & ~old);
        deaths_.add(old & ~cells);
    }
    changes totals() const {
        const std::uint64_t both = add_lanes(births_.lanes() | deaths_.lanes() << 32);
        return {static_cast<std::uint32_t>(both), static_cast<std::uint32_t>(both >> 32U)};
    }

private:
    bit_counter births_;
    bit_counter deaths_;
};

/// Masks, stores and counts the new rows of a bounded universe.
struct masking_writer {
    const tile* keep;
    tile* out;
    change_counter counter;

    void put(int index, words old, words cells) {
        const auto mask = load<words>(keep->rows + index * word_lanes);
        store(out->rows + index * word_lanes, cells & mask);
        counter.add(old & mask, cells & mask);
    }
};

/// Stores and counts the new rows of a tile of the plane, and notes where they differ from those replaced.
struct comparing_writer {
    std::uint8_t* out;
    change_counter counter;
    words columns{};
    std::uint64_t top = 0;
    std::uint64_t bottom = 0;

    void put(int index, words old, words cells) {
        const words differing = cells ^ load<words>(out + index * vector_bytes);
        store(out + index * vector_bytes, cells);
        counter.add(old, cells);
        columns |= differing;
        if (index == 0)
            top = differing[0];
        if (index == tile_vectors - 1)
            bottom = differing[word_lanes - 1];
    }

    tile_report report() const {
        const auto across = [](std::uint64_t row) {
            return static_cast<unsigned>((row & 1U) | (row != 0 ? 2U : 0U) | row >> 63U << 2U);
        };
        const std::uint64_t any_row = fold_lanes(columns, [](words a, words b) { return a | b; });
        const changes made = counter.totals();
        return {static_cast<std::int32_t>(made.births), static_cast<std::int32_t>(made.deaths),
                across(top) | across(any_row) << 3U | across(bottom) << 6U};
    }
};

template <typename Tile, typename Writer>
[[gnu::always_inline]] inline void write_conway(const Tile* const* tiles, Writer& writer) {
    const Tile* around[9]; // A copy that the stores cannot alias.
    for (int place = 0; place < 9; ++place)
        around[place] = tiles[place];
    two_bits previous = read_rows(around, -1).sum();
    triple cells = read_rows(around, 0);
    two_bits current = cells.sum();
#pragma GCC unroll 32
    for (int index = 0; index < tile_vectors; ++index) {
        const triple next_cells = read_rows(around, index + 1);
        const two_bits next = next_cells.sum();
        const two_bits above{rows_above(previous.ones, current.ones),
                             rows_above(previous.twos, current.twos)};
        const two_bits beside{cells.west ^ cells.east, cells.west & cells.east};
        const two_bits below{rows_below(current.ones, next.ones), rows_below(current.twos, next.twos)};
        writer.put(index, cells.centre, conway_of(cells.centre, above, beside, below));
        previous = current;
        current = next;
        cells = next_cells;
    }
}

template <typename Tile, typename Writer>
void write_circuit(const Tile* const* around, const circuit& logic, Writer& writer) {
    constexpr int batch = 8;
    wiring<batch> board;
    triple previous = read_rows(around, -1);
    triple current = read_rows(around, 0);
    for (int first = 0; first < tile_vectors; first += batch) {
        for (int i = 0; i < batch; ++i) {
            const triple next = read_rows(around, first + i + 1);
            const auto spread = [&](int column, words triple::*part) {
                board.wires[column][i] = rows_above(previous.*part, current.*part);
                board.wires[column + 3][i] = current.*part;
                board.wires[column + 6][i] = rows_below(current.*part, next.*part);
            };
            spread(0, &triple::west);
            spread(1, &triple::centre);
            spread(2, &triple::east);
            previous = current;
            current = next;
        }
        const words* cells = board.run(logic);
        for (int i = 0; i < batch; ++i)
            writer.put(first + i, board.wires[centre_wire][i], cells[i]);
    }
}

[[gnu::noinline]] tile_report step_by_circuit(const std::uint8_t* const* around, std::uint8_t* out,
                                              const circuit& logic) {
    comparing_writer writer{out};
    write_circuit(around, logic, writer);
    return writer.report();
}

} // namespace

changes conway(const tile_view& view) {
    masking_writer writer{view.keep, view.out};
    write_conway(view.around, writer);
    return writer.counter.totals();
}

changes run_circuit(const tile_view& view, const circuit& logic) {
    masking_writer writer{view.keep, view.out};
    write_circuit(view.around, logic, writer);
    return writer.counter.totals();
}

tile_report step_tile(const std::uint8_t* const* around, std::uint8_t* out, const circuit* logic) {
    if (logic != nullptr)
        return step_by_circuit(around, out, *logic);
    comparing_writer writer{out};
    write_conway(around, writer);
    return writer.report();
}

} // namespace calclife::simd::CALCLIFE_ISA
