// The two-state kernel of the plane, one bit a cell.
//
// A vector holds a few consecutive rows of a tile. Shifting each word gives the west and east
// neighbours; sliding the lanes along to the next vector gives those above and below. So every cell of
// the vector meets its eight neighbours in the same bit of eight vectors, and the rule is plain logic.

#include "engine/simd/bit_logic.hpp"
#include "engine/simd/block_table.hpp"

namespace calclife::simd::CALCLIFE_ISA {

namespace {

constexpr std::size_t row_bytes = tile_side / 8;

/// Where one vector of rows meets the next.
class seam {
public:
#if defined(__AVX2__) && !defined(__AVX512F__)
    // Crossing the middle of a vector is the dear part, and is done once for both directions. The single
    // instruction for it is microcoded on early AMD processors.
    seam(words upper, words lower)
        : middle_(_mm256_set_m128i(_mm256_castsi256_si128(__m256i(lower)),
                                   _mm256_extracti128_si256(__m256i(upper), 1))) {}

    words below(words upper) const {
        return words(_mm256_alignr_epi8(middle_, __m256i(upper), 8));
    }
    words above(words lower) const {
        return words(_mm256_alignr_epi8(__m256i(lower), middle_, 8));
    }

private:
    __m256i middle_;
#else
    seam(words upper, words lower) : upper_(upper), lower_(lower) {}

    words below(words upper) const {
        return slide<1>(upper, lower_);
    }
    words above(words lower) const {
        return slide<word_lanes - 1>(upper_, lower);
    }

private:
    words upper_;
    words lower_;
#endif
};

/// In each lane, the bits of `low` from `first` on, followed by those of `high`.
template <int first>
words slide_bits(words low, words high) {
#if defined(__AVX512VBMI2__)
    return words(_mm512_shrdi_epi64(__m512i(low), __m512i(high), first));
#else
    return low >> first | high << (64 - first);
#endif
}

/// A tile and its neighbours.
class tile_block {
public:
    tile_block(std::uint8_t* const* around, std::size_t buffer)
        : around_(around),
          buffer_(buffer), line_{around[3] + buffer, around[4] + buffer, around[5] + buffer} {}

    /// The vector that starts at `row`, and those next to it, which may be in other tiles.
    triple at(std::size_t row) const { return read(line_, row * row_bytes); }
    triple before(std::size_t row) const {
        return read(around_ + (row == 0 ? 0 : 3), buffer_ + (row - word_lanes) % tile_side * row_bytes);
    }
    triple after(std::size_t row) const {
        return read(around_ + (row + word_lanes == tile_side ? 6 : 3),
                    buffer_ + (row + word_lanes) % tile_side * row_bytes);
    }

private:
    static triple read(std::uint8_t* const* line, std::size_t offset) {
        const auto centre = load<words>(line[1] + offset);
        return {slide_bits<63>(load<words>(line[0] + offset), centre), centre,
                slide_bits<1>(centre, load<words>(line[2] + offset))};
    }

    std::uint8_t* const* around_;
    std::size_t buffer_;
    /// A copy, which the stores cannot alias.
    std::uint8_t* line_[3];
};

/// Stores the new rows of a tile, and compares them with those that they replace.
template <counting counts>
class comparing_writer {
public:
    explicit comparing_writer(std::uint8_t* out) : out_(out) {}

    void put(std::size_t row, words old, words cells) {
        const auto replaced = load<words>(out_ + row * row_bytes);
        store(out_ + row * row_bytes, cells);
        columns_ |= cells ^ replaced;
        rows_ |= busy_lanes(cells ^ replaced) << row;
        if constexpr (counts != counting::nothing)
            alive_.add(cells, replaced);
        if constexpr (counts == counting::births_and_deaths)
            survivors_.add(cells & old, replaced & old);
    }

    /// How many more are alive, plus 2^32 times how many more have survived.
    words gain() const {
        return alive_.net() + (counts == counting::births_and_deaths ? survivors_.net() << 32 : words{});
    }

    void report(tile_job& job) const {
        const std::uint64_t seeing = rows_ << 1U | rows_ | rows_ >> 1U;
        const unsigned above = seeing == 0 ? tile_side : __builtin_ctzll(seeing);
        const unsigned below = seeing == 0 ? tile_side : __builtin_clzll(seeing);
        job.bands = (0xffffU << above / band_rows) & (0xffffU >> below / band_rows);
        const unsigned across =
            (any_top_bit(columns_ << 63) ? 1U : 0U) | 2U | (any_top_bit(columns_) ? 4U : 0U);
        job.places = across * static_cast<unsigned>((rows_ & 1U) | 8U | rows_ >> 63U << 6U);
    }

private:
    std::uint8_t* out_;
    bit_balance alive_;
    bit_balance survivors_;
    words columns_{};
    std::uint64_t rows_ = 0;
};

template <typename Writer>
void write_conway(const tile_block& tiles, std::size_t first, std::size_t last, Writer& writer) {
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
        const words cells = conway_of(centre, above, beside, below);
        above = {ones.above(next.ones), twos.above(next.twos)};
        current = next;
        beside = next_cells.beside();
        writer.put(row, centre, cells);
    };
    for (std::size_t row = first; row < last; row += word_lanes)
        write(row, tiles.at(row + word_lanes));
    write(last, tiles.after(last));
}

words rows_above(words previous, words current) {
    return seam(previous, current).above(current);
}

words rows_below(words current, words next) {
    return seam(current, next).below(current);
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
[[gnu::noinline, gnu::flatten]] changes write_batch(const tile_batch& given, Write write) {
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
    const auto both = static_cast<std::int64_t>(add_lanes(gain));
    const auto more_alive = static_cast<std::int32_t>(both);
    const std::int64_t more_surviving = (both - more_alive) >> 32;
    return {more_alive - more_surviving, -more_surviving};
}

changes step_by_circuit(const tile_batch& batch, const circuit& logic) {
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
    if (logic != nullptr)
        return step_by_circuit(batch, *logic);
    const auto write = [](const auto& tiles, auto first, auto last, auto& writer) {
        write_conway(tiles, first, last, writer);
    };
    switch (batch.counts) {
    case counting::nothing:
        return write_batch<counting::nothing>(batch, write);
    case counting::population:
        return write_batch<counting::population>(batch, write);
    default:
        return write_batch<counting::births_and_deaths>(batch, write);
    }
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
