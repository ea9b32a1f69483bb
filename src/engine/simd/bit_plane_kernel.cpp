// Rules with many states, at a few bits a cell. See `bit_plane_program`.
//
// Each batch of vectors goes through three stages. The readings sum up the neighbours with the adders of
// bit_logic.hpp. The gates work out each bit of the new code from those sums, from the old code and from any
// draws. The result is stored and counted: a cell is alive if any bit of its code is set.

#include "engine/simd/block_table.hpp"
#include "engine/simd/lots.hpp"
#include "engine/simd/tile_rows.hpp"

namespace calclife::simd::CALCLIFE_ISA {

namespace {

using program = bit_plane_program;
constexpr int plane_batch = program::batch;
using wire = words[plane_batch];

/// The three rows of the block, for each vector of a batch.
struct block_rows {
    triple above[plane_batch];
    triple middle[plane_batch];
    triple below[plane_batch];
};

template <unsigned places>
triple masked(const triple& row) {
    return {(places & 1U) != 0 ? row.west : words{}, (places & 2U) != 0 ? row.centre : words{},
            (places & 4U) != 0 ? row.east : words{}};
}

/// Returns the wire after those that it has set.
template <unsigned places>
wire* count_or_any(const block_rows& rows, bool any, wire* out) {
    for (int i = 0; i < plane_batch; ++i) {
        const two_bits a = masked<places>(rows.above[i]).sum();
        const two_bits b = masked<(places >> 3U)>(rows.middle[i]).beside();
        const two_bits c = masked<(places >> 6U)>(rows.below[i]).sum();
        if (any) {
            out[0][i] = a.ones | a.twos | b.ones | b.twos | c.ones | c.twos;
            continue;
        }
        const two_bits ones = add(a.ones, b.ones, c.ones);
        const two_bits twos = add(a.twos, b.twos, c.twos);
        const words carry = ones.twos & twos.ones;
        out[0][i] = ones.ones;
        out[1][i] = ones.twos ^ twos.ones;
        out[2][i] = twos.twos ^ carry;
        out[3][i] = twos.twos & carry;
    }
    return out + (any ? 1 : 4);
}

void conway_map(const block_rows& rows, wire& out) {
    for (int i = 0; i < plane_batch; ++i)
        out[i] = conway_of(rows.middle[i].centre, rows.above[i].sum(), rows.middle[i].beside(),
                           rows.below[i].sum());
}

/// Returns the wire after those that it has set, as does the next.
template <typename Source, typename Map>
wire* take_readings(const program& rule, wire* wires, const Source& cells, Map& map) {
    wire* out = wires + 2 + rule.planes;
    for (std::size_t r = 0; r < rule.reading_count; ++r) {
        const program::reading reading = rule.readings[r];
        const block_rows rows = cells(reading.plane);
        const bool any = reading.what == program::reading::kind::any;
        if (reading.what == program::reading::kind::map)
            map(rows, *out++);
        else if (reading.places == 0b111'101'111)
            out = count_or_any<0b111'101'111>(rows, any, out);
        else if (reading.places == 0b010'101'010)
            out = count_or_any<0b010'101'010>(rows, any, out);
        else if (reading.places == 0b101'000'101)
            out = count_or_any<0b101'000'101>(rows, any, out);
        else
            out = count_or_any<0b110'101'011>(rows, any, out);
    }
    return out;
}

wire* run_gates(const program::wide_gate* gates, std::size_t count, const wire* wires, wire* out) {
    for (std::size_t g = 0; g < count; ++g, ++out) {
        const program::wide_gate mux = gates[g];
        for (int i = 0; i < plane_batch; ++i)
            (*out)[i] = choose(wires[mux.select][i], wires[mux.low][i], wires[mux.high][i]);
    }
    return out;
}

/// Sets the wires of the readings and of the gates. The caller has set those of the planes.
template <typename Source, typename Map>
void run_program(const program& rule, wire* wires, const Source& cells, Map& map) {
    run_gates(rule.gates, rule.gate_count, wires, take_readings(rule, wires, cells, map));
}

/// The same for a program with lots. `blocks` and `lines` are as `draw_lot` takes them.
template <typename Source, typename Map>
void run_with_lots(const program& rule, wire* wires, const Source& cells, Map& map, half_words blocks,
                   half_words lines) {
    wire* const winners = take_readings(rule, wires, cells, map);
    wire* const rest = run_gates(rule.gates, rule.stake_gates, wires, winners + rule.lot_count);
    for (std::size_t lot = 0; lot < rule.lot_count; ++lot)
        draw_lot(rule.lots[lot], wires, blocks, lines, winners[lot]);
    run_gates(rule.gates + rule.stake_gates, rule.gate_count - rule.stake_gates, wires, rest);
}

/// Calls `step(wires, map)` with the quickest way to apply the program's map.
template <typename Step>
changes with_map(const program& rule, Step step) {
    auto* const wires = static_cast<wire*>(rule.scratch);
    for (int i = 0; i < plane_batch; ++i) {
        wires[0][i] = words{};
        wires[1][i] = ~words{};
    }
    if (rule.logic == nullptr)
        return step(wires, [](const block_rows& rows, wire& out) { conway_map(rows, out); });
#if defined(__AVX2__)
    const block_table table(*rule.logic);
    return step(wires, [&](const block_rows& rows, wire& out) {
        for (int i = 0; i < plane_batch; ++i)
            out[i] = table.look_up(nibbles(rows.above[i]), nibbles(rows.middle[i]), nibbles(rows.below[i]));
    });
#else
    wiring<plane_batch> board;
    return step(wires, [&](const block_rows& rows, wire& out) {
        for (int i = 0; i < plane_batch; ++i) {
            board.connect(0, i, rows.above[i]);
            board.connect(1, i, rows.middle[i]);
            board.connect(2, i, rows.below[i]);
        }
        std::memcpy(out, board.run(*rule.logic), sizeof out);
    });
#endif
}

/// Computes the vectors of a column group from `first` on, as far as the batch or the group goes.
template <bool in_order, typename Map>
void step_interleaved_batch(const interleaved_cells& view, std::size_t index, std::size_t plane_words,
                            std::ptrdiff_t first, const program& rule, wire* wires, Map& map,
                            bit_counter& born, bit_counter& died) {
    const auto length = static_cast<std::ptrdiff_t>(view.length);
    const interleaved_cells group{view.cells + index * length, view.keep + index * length,
                                  view.out + index * length};
    // The last batch goes back over the one before it, unless the group is shorter than a batch.
    const std::ptrdiff_t latest = length > plane_batch * word_lanes ? length - plane_batch * word_lanes : 0;
    const std::ptrdiff_t start = first < latest ? first : latest;
    // Above the first row of each lane is the last of the lane before it, and so on below.
    std::ptrdiff_t offsets[plane_batch + 2];
    for (int k = 0; k < plane_batch + 2; ++k) {
        const std::ptrdiff_t word = start + (k - 1) * word_lanes;
        offsets[k] = word < 0 ? length - word_lanes - 1 : word < length ? word : 1;
    }
    wire was_alive = {};
    for (int plane = 0; plane < rule.planes; ++plane)
        for (int i = 0; i < plane_batch; ++i)
            was_alive[i] |= wires[2 + plane][i] =
                load<words>(group.cells + plane * plane_words + offsets[i + 1]);
    const auto rows_of = [&](int plane) {
        const auto row = [&](int k) -> triple {
            const std::uint64_t* at = group.cells + plane * plane_words + offsets[k];
            const auto centre = load<words>(at);
            if constexpr (in_order)
                return {centre << 1 |
                            load<words>(index > 0 ? at - length : at + (view.groups - 1) * length) >> 63,
                        centre, centre >> 1 | load<words>(at + length) << 63};
            return {load<words>(at - length), centre, load<words>(at + length)};
        };
        return block_rows{{row(0), row(1), row(2), row(3)},
                          {row(1), row(2), row(3), row(4)},
                          {row(2), row(3), row(4), row(5)}};
    };
    if constexpr (in_order) {
        const half_words halves = load<half_words>(lane_numbers);
        const auto lane_rows = static_cast<std::uint32_t>(length / word_lanes);
        run_with_lots(rule, wires, rows_of, map, halves % 2 + static_cast<std::uint32_t>(2 * index),
                      halves / 2 * lane_rows + static_cast<std::uint32_t>(start / word_lanes - 1));
    } else {
        run_program(rule, wires, rows_of, map);
    }
    for (int i = 0; i < plane_batch; ++i) {
        const std::ptrdiff_t word = start + i * word_lanes;
        if (word < first || word >= length)
            continue;
        const auto keep = load<words>(group.keep + word);
        words alive{};
        for (int plane = 0; plane < rule.planes; ++plane) {
            const words next = wires[rule.next[plane]][i] & keep;
            store(group.out + plane * plane_words + word, next);
            alive |= next;
        }
        born.add(alive & ~was_alive[i]);
        died.add(was_alive[i] & keep & ~alive);
    }
}

template <bool in_order, typename Map>
[[gnu::noinline, gnu::flatten]] changes step_groups(const interleaved_cells view, std::size_t plane_words,
                                                    const program& given, wire* wires, Map map) {
    const program rule = given; // A copy that the stores cannot alias.
    words births{};
    words deaths{};
    for (std::size_t index = 0; index < view.groups; ++index)
        for (std::size_t word = 0; word < view.length; word += plane_batch * word_lanes) {
            bit_counter born;
            bit_counter died;
            step_interleaved_batch<in_order>(view, index, plane_words, word, rule, wires, map, born, died);
            births += born.lanes();
            deaths += died.lanes();
        }
    return {sum_of_lanes(births), sum_of_lanes(deaths)};
}

constexpr std::size_t plane_bytes = tile_side * row_bytes;

block_rows rows_of_tile(const tile_block& tiles, std::size_t first) {
    block_rows rows; // NOLINT: all of it is set below.
    triple previous = tiles.before(first);
    triple current = tiles.at(first);
    for (int i = 0; i < plane_batch; ++i) {
        const triple next = i + 1 < plane_batch ? tiles.at(first + (i + 1) * word_lanes)
                                                : tiles.after(first + i * word_lanes);
        rows.above[i] = {rows_above(previous.west, current.west), rows_above(previous.centre, current.centre),
                         rows_above(previous.east, current.east)};
        rows.middle[i] = current;
        rows.below[i] = {rows_below(current.west, next.west), rows_below(current.centre, next.centre),
                         rows_below(current.east, next.east)};
        previous = current;
        current = next;
    }
    return rows;
}

template <typename Map>
[[gnu::noinline, gnu::flatten]] changes step_jobs(const tile_batch tiles, const program& given, wire* wires,
                                                  Map map) {
    constexpr std::size_t batch_rows = std::size_t{plane_batch} * word_lanes;
    const program rule = given;
    words gain{};
    for (tile_job* job = tiles.jobs; job != tiles.jobs + tiles.size; ++job) {
        std::uint8_t* const own = job->around[centre_wire];
        comparing_writer<counting::births_and_deaths> writer(nullptr);
        const std::size_t end = (32 - __builtin_clz(job->bands)) * band_rows;
        for (std::size_t first = __builtin_ctz(job->bands) * band_rows / batch_rows * batch_rows; first < end;
             first += batch_rows) {
            const auto offset = [&](int plane, int i) {
                return plane * plane_bytes + (first + i * word_lanes) * row_bytes;
            };
            wire was_alive = {};
            for (int plane = 0; plane < rule.planes; ++plane)
                for (int i = 0; i < plane_batch; ++i)
                    was_alive[i] |= wires[2 + plane][i] = load<words>(own + tiles.from + offset(plane, i));
            const auto rows_of = [&](int plane) {
                return rows_of_tile(tile_block(job->around, tiles.from + plane * plane_bytes), first);
            };
            run_program(rule, wires, rows_of, map);
            for (int i = 0; i < plane_batch; ++i) {
                words alive{};
                words replaced{};
                words changed{};
                for (int plane = 0; plane < rule.planes; ++plane) {
                    const words next = wires[rule.next[plane]][i];
                    const auto old = load<words>(own + tiles.to + offset(plane, i));
                    store(own + tiles.to + offset(plane, i), next);
                    alive |= next;
                    replaced |= old;
                    changed |= next ^ old;
                }
                writer.note(first + i * word_lanes, was_alive[i], alive, replaced, changed);
            }
        }
        writer.report(*job);
        gain += writer.gain();
    }
    return changes_of(gain);
}

} // namespace

changes step_interleaved_planes(const interleaved_cells& view, std::size_t plane_words, const program& rule) {
    for (int plane = 0; plane < rule.planes_read; ++plane) {
        interleaved_cells one = view;
        one.cells += plane * plane_words;
        fill_halo(one);
    }
    return with_map(rule, [&](wire* wires, auto map) {
        return view.columns_in_order ? step_groups<true>(view, plane_words, rule, wires, map)
                                     : step_groups<false>(view, plane_words, rule, wires, map);
    });
}

changes step_tile_planes(const tile_batch& tiles, const program& rule) {
    return with_map(rule, [&](wire* wires, auto map) { return step_jobs(tiles, rule, wires, map); });
}

} // namespace calclife::simd::CALCLIFE_ISA
