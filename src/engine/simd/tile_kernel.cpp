// The two-state kernel of the plane, one bit a cell.
//
// A vector holds a few consecutive rows of a tile. Shifting each word gives the west and east
// neighbours; sliding the lanes along to the next vector gives those above and below. So every cell of
// the vector meets its eight neighbours in the same bit of eight vectors, and the rule is plain logic.

#include "engine/simd/block_table.hpp"
#include "engine/simd/count_logic.hpp"
#include "engine/simd/tile_rows.hpp"

namespace calclife::simd::CALCLIFE_ISA {

namespace {

template <typename Logic, typename Writer>
void write_by_count(const tile_block& tiles, std::size_t first, std::size_t last, Logic& rule,
                    Writer& writer) {
    const two_bits previous = tiles.before(first).sum();
    two_bits beside = tiles.at(first).beside();
    two_bits current = tiles.at(first).sum();
    two_bits above{seam(previous.ones, current.ones).above(current.ones),
                   seam(previous.twos, current.twos).above(current.twos)};
    const auto write = [&](std::size_t row, const triple& next_cells) {
        const two_bits next = next_cells.sum();
        const seam ones(current.ones, next.ones);
        const seam twos(current.twos, next.twos);
        const two_bits below{ones.below(current.ones), twos.below(current.twos)};
        const words centre = tiles.at(row).centre;
        const words cells = rule(above, {centre, beside, current}, below);
        above = {ones.above(next.ones), twos.above(next.twos)};
        current = next;
        beside = next_cells.beside();
        writer.put(row, centre, cells);
    };
    for (std::size_t row = first; row < last; row += word_lanes)
        write(row, tiles.at(row + word_lanes));
    write(last, tiles.after(last));
}

/// May go past `last`, to fill a batch.
template <typename Writer>
void write_circuit(const tile_block& tiles, std::size_t first, std::size_t last, const circuit& logic,
                   Writer& writer) {
    constexpr int batch = 8;
    constexpr std::size_t batch_rows = std::size_t{batch} * word_lanes;
    wiring<batch> board;
    first -= first % batch_rows;
    triple previous = tiles.before(first);
    triple current = tiles.at(first);
    for (; first <= last; first += batch_rows) {
        for (int i = 0; i < batch; ++i) {
            const triple next = tiles.after(first + i * word_lanes);
            board.connect(0, i,
                          {rows_above(previous.west, current.west),
                           rows_above(previous.centre, current.centre),
                           rows_above(previous.east, current.east)});
            board.connect(1, i, current);
            board.connect(2, i,
                          {rows_below(current.west, next.west), rows_below(current.centre, next.centre),
                           rows_below(current.east, next.east)});
            previous = current;
            current = next;
        }
        const words* cells = board.run(logic);
        for (int i = 0; i < batch; ++i)
            writer.put(first + i * word_lanes, board.wires[centre_wire][i], cells[i]);
    }
}

#if defined(__AVX2__)
template <typename Writer>
void write_by_table(const tile_block& tiles, std::size_t first, std::size_t last, const block_table& table,
                    Writer& writer) {
    triple previous = tiles.before(first);
    triple current = tiles.at(first);
    for (std::size_t row = first; row <= last; row += word_lanes) {
        const triple next = tiles.after(row);
        const flanks above{rows_above(previous.west, current.west), rows_above(previous.east, current.east)};
        const flanks below{rows_below(current.west, next.west), rows_below(current.east, next.east)};
        writer.put(row, current.centre, table.look_up(above, flanks{current.west, current.east}, below));
        previous = current;
        current = next;
    }
}
#endif

/// `write(tiles, first, last, writer)` applies the rule to the vectors from `first` to `last`.
template <counting counts, typename Write>
changes write_batch(const tile_batch& given, Write write) {
    const tile_batch batch = given;
    words gain{};
    for (tile_job* job = batch.jobs; job != batch.jobs + batch.size; ++job) {
        comparing_writer<counts> writer(job->around[centre_wire] + batch.to);
        const std::size_t first = __builtin_ctz(job->bands) * band_rows;
        const std::size_t last = (32 - __builtin_clz(job->bands)) * band_rows - 1;
        write(tile_block(job->around, batch.from), first - first % word_lanes, last - last % word_lanes,
              writer);
        writer.report(*job);
        gain += writer.gain();
    }
    return changes_of(gain);
}

template <counting counts, typename Make>
[[gnu::noinline, gnu::flatten]] changes write_counted_batch(const tile_batch& batch, Make make) {
    auto rule = make();
    return write_batch<counts>(batch, [&](const auto& tiles, auto first, auto last, auto& writer) {
        write_by_count(tiles, first, last, rule, writer);
    });
}

[[gnu::noinline, gnu::flatten]] changes step_by_circuit(const tile_batch& batch, const circuit& logic) {
    constexpr counting all = counting::births_and_deaths;
#if defined(__AVX2__)
    if (logic.size >= block_table::cost_in_gates) {
        const block_table table(logic);
        return write_batch<all>(batch, [&](const auto& tiles, auto first, auto last, auto& writer) {
            write_by_table(tiles, first, last, table, writer);
        });
    }
#endif
    return write_batch<all>(batch, [&](const auto& tiles, auto first, auto last, auto& writer) {
        write_circuit(tiles, first, last, logic, writer);
    });
}

} // namespace

changes step_tiles(const tile_batch& batch, const circuit* logic) {
    if (!only_counts(logic))
        return step_by_circuit(batch, *logic);
    return with_counting_logic(logic, [&](auto make) {
        switch (batch.counts) {
        case counting::nothing:
            return write_counted_batch<counting::nothing>(batch, make);
        case counting::population:
            return write_counted_batch<counting::population>(batch, make);
        default:
            return write_counted_batch<counting::births_and_deaths>(batch, make);
        }
    });
}

occupancy find_occupancy(const std::uint8_t* tile) {
    std::uint64_t rows = 0;
    words columns{};
    for (std::size_t row = 0; row < tile_side; row += word_lanes) {
        const auto cells = load<words>(tile + row * row_bytes);
        rows |= busy_lanes(cells) << row;
        columns |= cells;
    }
    return {rows, fold_lanes(columns, [](words a, words b) { return a | b; })};
}

} // namespace calclife::simd::CALCLIFE_ISA
