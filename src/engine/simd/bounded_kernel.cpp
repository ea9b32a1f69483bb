// The two-state kernel of a bounded universe. See `interleaved_cells` for the layout: each of a cell's eight
// neighbours is the same bit of another vector, so the rule is plain logic on what is loaded.

#include "engine/simd/block_table.hpp"
#include "engine/simd/count_logic.hpp"

namespace calclife::simd::CALCLIFE_ISA {

namespace {

/// Computes one column group, from top to bottom.
class column_group {
public:
    column_group(const interleaved_cells& view, std::size_t index)
        : cells_(view.cells + index * view.length), keep_(view.keep + index * view.length),
          out_(view.out + index * view.length), length_(static_cast<std::ptrdiff_t>(view.length)) {}

    triple at(std::ptrdiff_t word) const {
        return {load<words>(cells_ + word - length_), load<words>(cells_ + word),
                load<words>(cells_ + word + length_)};
    }
    /// The row above the first of each lane is the last of the lane before it, and so on below. The outer
    /// lanes read nonsense, for rows of the halo.
    triple before() const { return at(length_ - word_lanes - 1); }
    triple after() const { return at(1); }

    /// Stores `next(cells, below)` for each row in turn, where `below` is the row under it.
    template <typename Next>
    void write(Next next) {
        const std::ptrdiff_t last = length_ - word_lanes;
        for (std::ptrdiff_t word = 0;;) {
            bit_counter part;
            const std::ptrdiff_t full = word + (bit_counter::capacity - 1) * word_lanes;
            const std::ptrdiff_t end = full < last ? full : last;
            // With two rows a turn, what one hands to the next need not move between registers.
            for (; word + word_lanes < end; word += 2 * word_lanes) {
                put(word, at(word + word_lanes), next, part);
                put(word + word_lanes, at(word + 2 * word_lanes), next, part);
            }
            if (word < end) {
                put(word, at(word + word_lanes), next, part);
                word = end;
            }
            if (word == last)
                put(word, after(), next, part);
            births_ += part.lanes();
            if (word == last)
                return;
        }
    }

    words births() const { return births_; }

private:
    template <typename Next>
    void put(std::ptrdiff_t word, const triple& below, Next& next, bit_counter& born) const {
        const auto old = load<words>(cells_ + word);
        const words cells = next(old, below) & load<words>(keep_ + word);
        born.add(cells & ~old);
        store(out_ + word, cells);
    }

    const std::uint64_t* cells_;
    const std::uint64_t* keep_;
    std::uint64_t* out_;
    std::ptrdiff_t length_;
    words births_{};
};

template <typename Logic>
void step_by_count(column_group& rows, Logic rule) {
    two_bits above = rows.before().sum();
    two_bits current = rows.at(0).sum();
    two_bits beside = rows.at(0).beside();
    rows.write([&](words centre, const triple& below) {
        const words next = rule(above, {centre, beside, current}, below.sum());
        above = current;
        current = below.sum();
        beside = below.beside();
        return next;
    });
}

#if defined(__AVX2__)
void step_by_table(column_group& rows, const block_table& table) {
    nibbles above(rows.before());
    nibbles cells(rows.at(0));
    rows.write([&](words /*centre*/, const triple& row) {
        const nibbles below(row);
        const words next = table.look_up(above, cells, below);
        above = cells;
        cells = below;
        return next;
    });
}
#endif

void step_by_circuit(column_group& rows, std::ptrdiff_t length, const circuit& logic) {
    constexpr int batch = 8;
    wiring<batch> board;
    const words* results = nullptr;
    const auto row = [&](std::ptrdiff_t word) {
        return word < 0 ? rows.before() : word < length ? rows.at(word) : rows.after();
    };
    std::ptrdiff_t done = 0;
    rows.write([&](words /*centre*/, const triple& /*below*/) {
        if (done % batch == 0) {
            for (int i = 0; i < batch; ++i)
                for (int line = 0; line < 3; ++line)
                    board.connect(line, i, row((done + i + line - 1) * word_lanes));
            results = board.run(logic);
        }
        return results[done++ % batch];
    });
}

template <typename Shift>
void make_copy(std::uint64_t* cells, const bit_copy copy, Shift shifted) {
    std::uint64_t* const to = cells + copy.to;
    const std::uint64_t* const from = cells + copy.from;
    std::size_t at = 0;
    const std::size_t aligned = -copy.to % word_lanes;
    if (aligned + word_lanes <= copy.length) {
        for (; at < aligned; ++at)
            to[at] |= shifted(from[at]) & copy.mask;
#pragma GCC unroll 4
        for (const std::size_t last = copy.length - word_lanes; at <= last; at += word_lanes)
            store(to + at, load<words>(to + at) | (shifted(load<words>(from + at)) & copy.mask));
    }
    for (; at < copy.length; ++at)
        to[at] |= shifted(from[at]) & copy.mask;
}

template <typename Step>
[[gnu::noinline, gnu::flatten]] std::int64_t step_all(const interleaved_cells& view, Step step) {
    words births{};
    for (std::size_t index = 0; index < view.groups; ++index) {
        column_group rows(view, index);
        step(rows);
        births += rows.births();
    }
    return sum_of_lanes(births);
}

} // namespace

void fill_halo(const interleaved_cells view) {
    for (const bit_copy* each = view.copies; each != view.copies + view.copy_count; ++each) {
        const int shift = each->shift;
        if (shift >= 0)
            make_copy(view.cells, *each, [shift](auto bits) { return bits << shift; });
        else
            make_copy(view.cells, *each, [shift](auto bits) { return bits >> -shift; });
    }
    std::uint64_t* const past = view.cells + view.groups * view.length;
#pragma GCC unroll 4
    for (std::size_t at = 0; at < view.length; at += word_lanes) {
        store(view.cells - view.length + at, load<words>(past - view.length + at) << 1);
        store(past + at, load<words>(view.cells + at) >> 1);
    }
}

std::int64_t count_bits(const void* bits, std::size_t size) {
    constexpr std::size_t full = std::size_t{bit_counter::capacity} * word_lanes;
    words total{};
    for (std::size_t word = 0; word < size;) {
        bit_counter part;
        for (const std::size_t end = size - word < full ? size : word + full; word < end; word += word_lanes)
            part.add(load<words>(static_cast<const char*>(bits) + word * sizeof(std::uint64_t)));
        total += part.lanes();
    }
    return sum_of_lanes(total);
}

std::int64_t step_interleaved(const interleaved_cells& view, const circuit* logic) {
    fill_halo(view);
    if (only_counts(logic))
        return with_counting_logic(logic, [&](auto make) {
            return step_all(view, [make](column_group& rows) { step_by_count(rows, make()); });
        });
#if defined(__AVX2__)
    if (logic->size >= block_table::cost_in_gates) {
        const block_table table(*logic);
        return step_all(view, [&](column_group& rows) { step_by_table(rows, table); });
    }
#endif
    return step_all(view, [&](column_group& rows) {
        step_by_circuit(rows, static_cast<std::ptrdiff_t>(view.length), *logic);
    });
}

} // namespace calclife::simd::CALCLIFE_ISA
