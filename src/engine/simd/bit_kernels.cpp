// Two-state kernels, one bit a cell.
//
// A vector holds a few consecutive rows of a tile. Shifting each word gives the west and east
// neighbours; sliding the lanes along to the next vector gives those above and below. So every cell of
// the vector meets its eight neighbours in the same bit of eight vectors, and the rule is plain logic.

#include "engine/simd/bit_logic.hpp"
#include "engine/simd/block_table.hpp"

#include <type_traits>

namespace calclife::simd::CALCLIFE_ISA {

namespace {

constexpr int tile_vectors = tile_side / word_lanes;

words rows_above(words previous, words current) {
    return slide<word_lanes - 1>(previous, current);
}

words rows_below(words current, words next) {
    return slide<1>(current, next);
}

/// In each lane, the bits of `low` from `first` on, followed by those of `high`.
template <int first>
words slide_bits(words low, words high) {
#if defined(__AVX512VBMI2__)
    return words(_mm512_shrdi_epi64(__m512i(low), __m512i(high), first));
#else
    return low >> first | high << (64 - first);
#endif
}

/// Each cell of some rows, with its west and east neighbours.
struct triple {
    words west;
    words centre;
    words east;

    two_bits sum() const { return add(west, centre, east); }
};

/// A tile and its neighbours.
template <typename Tile>
struct tile_block {
    Tile* const* around;
    std::size_t offset;

    triple read(int first_place, int index) const {
        const auto rows = [&](int column) {
            return load<words>(reinterpret_cast<const char*>(around[first_place + column]) + offset +
                               index * vector_bytes);
        };
        const words centre = rows(1);
        return {slide_bits<63>(rows(0), centre), centre, slide_bits<1>(centre, rows(2))};
    }
    triple at(int index) const { return read(3, index); }
    triple before(int index) const {
        return read(3 * ((index - 1U + tile_vectors) / tile_vectors), (index - 1) & (tile_vectors - 1));
    }
    triple after(int index) const {
        return read(3 + 3 * ((index + 1U) / tile_vectors), (index + 1) & (tile_vectors - 1));
    }
};

/// Counts live cells, and those of them that were alive before. Births and deaths follow by subtraction.
class survival_counter {
public:
    void add(words old, words cells) {
        alive_.add(cells);
        survivors_.add(cells & old);
    }
    /// The living in the low half of each lane, and the survivors in the high half.
    words lanes() const { return alive_.lanes() | survivors_.lanes() << 32; }

private:
    bit_counter alive_;
    bit_counter survivors_;
};

/// Masks, stores and counts the new rows of a bounded universe.
struct masking_writer {
    const tile* keep;
    tile* out;
    bit_counter births;
    bit_counter deaths;

    void put(int index, words old, words cells) {
        const auto mask = load<words>(keep->rows + index * word_lanes);
        store(out->rows + index * word_lanes, cells & mask);
        births.add(cells & mask & ~old);
        deaths.add(old & mask & ~cells);
    }

    changes totals() const {
        const std::uint64_t both = add_lanes(births.lanes() | deaths.lanes() << 32);
        return {static_cast<std::uint32_t>(both), static_cast<std::uint32_t>(both >> 32U)};
    }
};

/// Stores the new rows of a tile of the plane, and compares them with those that they replace.
struct comparing_writer {
    std::uint8_t* out;
    survival_counter gained;
    survival_counter lost;
    words columns{};
    std::uint64_t rows = 0;

    void put(int index, words old, words cells) {
        const auto replaced = load<words>(out + index * vector_bytes);
        store(out + index * vector_bytes, cells);
        gained.add(old, cells);
        lost.add(old, replaced);
        columns |= cells ^ replaced;
        rows |= busy_lanes(cells ^ replaced) << index * word_lanes;
    }

    void report(tile_job& job) const {
        const std::uint64_t seeing = rows << 1U | rows | rows >> 1U;
        const unsigned highest = (63 - __builtin_clzll(seeing | 1U)) / band_rows;
        const unsigned lowest = static_cast<unsigned>(__builtin_ctzll(seeing | 1ULL << 63U)) / band_rows;
        job.bands = ((2U << highest) - 1) >> lowest << lowest;
        const unsigned across =
            (busy_lanes(columns & 1) != 0 ? 1U : 0U) | 2U | (busy_lanes(columns >> 63) != 0 ? 4U : 0U);
        job.places = across * static_cast<unsigned>((rows & 1U) | 8U | rows >> 63U << 6U);
    }
};

template <typename Tile, typename Writer>
[[gnu::always_inline]] inline void write_conway(const tile_block<Tile> tiles, int first, int last,
                                                Writer& writer) {
    two_bits previous = tiles.before(first).sum();
    triple cells = tiles.at(first);
    two_bits current = cells.sum();
    const auto write = [&](int index, const triple& next_cells) {
        const two_bits next = next_cells.sum();
        const two_bits above{rows_above(previous.ones, current.ones),
                             rows_above(previous.twos, current.twos)};
        const two_bits beside{cells.west ^ cells.east, cells.west & cells.east};
        const two_bits below{rows_below(current.ones, next.ones), rows_below(current.twos, next.twos)};
        writer.put(index, cells.centre, conway_of(cells.centre, above, beside, below));
        previous = current;
        current = next;
        cells = next_cells;
    };
    Tile* const line[] = {tiles.around[3], tiles.around[4],
                          tiles.around[5]}; // The stores cannot alias a copy.
    const tile_block<Tile> middle{line, tiles.offset};
    if constexpr (std::is_same_v<Writer, masking_writer>) { // It always takes whole tiles.
#pragma GCC unroll 32
        for (int index = 0; index < tile_vectors - 1; ++index)
            write(index, middle.read(0, index + 1));
    } else {
        for (int index = first; index < last; ++index)
            write(index, middle.read(0, index + 1));
    }
    write(last, tiles.after(last));
}

/// May go past `last`, to fill a batch.
template <typename Tile, typename Writer>
void write_circuit(const tile_block<Tile> tiles, int first, int last, const circuit& logic, Writer& writer) {
    constexpr int batch = 8;
    wiring<batch> board;
    first -= first % batch;
    triple previous = tiles.before(first);
    triple current = tiles.at(first);
    for (; first <= last; first += batch) {
        for (int i = 0; i < batch; ++i) {
            const triple next = tiles.after(first + i);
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

#if defined(__AVX2__)
template <typename Tile, typename Writer>
[[gnu::always_inline]] inline void write_by_table(const tile_block<Tile> tiles, int first, int last,
                                                  const block_table& table, Writer& writer) {
    triple previous = tiles.before(first);
    triple current = tiles.at(first);
    for (int index = first; index <= last; ++index) {
        const triple next = tiles.after(index);
        const flanks above{rows_above(previous.west, current.west), rows_above(previous.east, current.east)};
        const flanks below{rows_below(current.west, next.west), rows_below(current.east, next.east)};
        writer.put(index, current.centre, table.look_up(above, {current.west, current.east}, below));
        previous = current;
        current = next;
    }
}
#endif

/// Calls `use(write)`, where `write(tiles, first, last, writer)` is the quickest way to apply the rule.
template <typename Use>
changes with_rule(const circuit& logic, Use use) {
#if defined(__AVX2__)
    if (logic.size >= block_table::cost_in_gates) {
        const block_table table(logic);
        return use([&](auto tiles, int first, int last, auto& writer) {
            write_by_table(tiles, first, last, table, writer);
        });
    }
#endif
    return use([&](auto tiles, int first, int last, auto& writer) {
        write_circuit(tiles, first, last, logic, writer);
    });
}

template <typename Write>
changes write_batch(const tile_batch batch, Write write) {
    constexpr int band_vectors = band_rows / word_lanes;
    words gain{};
    for (tile_job* job = batch.jobs; job != batch.jobs + batch.size; ++job) {
        comparing_writer writer{job->around[centre_wire] + batch.to};
        write(tile_block<std::uint8_t>{job->around, batch.from}, __builtin_ctz(job->bands) * band_vectors,
              (32 - __builtin_clz(job->bands)) * band_vectors - 1, writer);
        writer.report(*job);
        gain += writer.gained.lanes() - writer.lost.lanes();
    }
    const auto both = static_cast<std::int64_t>(add_lanes(gain));
    const auto more_alive = static_cast<std::int32_t>(both);
    const std::int64_t more_surviving = (both - more_alive) >> 32;
    return {more_alive - more_surviving, -more_surviving};
}

[[gnu::noinline]] changes step_by_circuit(const tile_batch& batch, const circuit& logic) {
    return with_rule(logic, [&](auto write) { return write_batch(batch, write); });
}

} // namespace

[[gnu::flatten]] changes conway(const tile_view& view) {
    masking_writer writer{view.keep, view.out};
    write_conway(tile_block<const tile>{view.around, 0}, 0, tile_vectors - 1, writer);
    return writer.totals();
}

changes run_circuit(const tile_view& view, const circuit& logic) {
    return with_rule(logic, [&](auto write) {
        masking_writer writer{view.keep, view.out};
        write(tile_block<const tile>{view.around, 0}, 0, tile_vectors - 1, writer);
        return writer.totals();
    });
}

[[gnu::flatten]] changes step_tiles(const tile_batch& batch, const circuit* logic) {
    if (logic != nullptr)
        return step_by_circuit(batch, *logic);
    return write_batch(batch, [](auto tiles, int first, int last, comparing_writer& writer) {
        write_conway(tiles, first, last, writer);
    });
}

} // namespace calclife::simd::CALCLIFE_ISA
