#include "engine/byte_kernel.hpp"

#include "engine/hash.hpp"

#include <algorithm>
#include <cstring>

namespace calclife {

namespace {

template <std::size_t size>
std::vector<simd::interval> intervals_of(const std::bitset<size>& members) {
    std::vector<simd::interval> intervals;
    for (std::size_t value = 0; value < size; ++value) {
        if (!members[value])
            continue;
        if (value > 0 && members[value - 1])
            ++intervals.back().span;
        else
            intervals.push_back({static_cast<std::uint8_t>(value), 0});
    }
    return intervals;
}

class counting_kernel {
public:
    counting_kernel(const counting_table& table, const instruction_set& isa) : isa_(&isa) {
        for (const clause& row : table.clauses) {
            const bool constant = row.result == clause::outcome::become;
            const auto old_mask = static_cast<std::uint8_t>(constant ? 0 : 0xff);
            const std::uint16_t counter = counter_for(row);
            for (const simd::interval states : intervals_of(row.from))
                for (const simd::interval counts : intervals_of(row.counts))
                    boxes_.push_back({states, counts, old_mask, row.apply(0), counter});
        }
    }

    tally operator()(const simd::byte_view& view) {
        const std::size_t margin = view.stride + 1;
        const std::size_t size = (view.size + 2 * margin + simd::chunk - 1) / simd::chunk * simd::chunk;
        flags_.resize(size * counted_.size());
        for (std::size_t i = 0; i < counted_.size(); ++i) {
            isa_->flag(view.cells - margin, &flags_[i * size], size, counted_[i].intervals.data(),
                       counted_[i].intervals.size());
            counters_[i].flags = &flags_[i * size + margin];
        }
        const simd::changes made = isa_->run_boxes(view, counters_.data(), boxes_.data(), boxes_.size());
        return {made.births, made.deaths};
    }

private:
    struct counted_set {
        state_set states;
        std::vector<simd::interval> intervals;
    };

    std::uint16_t counter_for(const clause& row) {
        const unsigned places = places_of(row.around);
        for (std::size_t i = 0; i < counted_.size(); ++i)
            if (counted_[i].states == row.counting && counters_[i].places == places)
                return i;
        counted_.push_back({row.counting, intervals_of(row.counting)});
        counters_.push_back({nullptr, places});
        return counted_.size() - 1;
    }

    const instruction_set* isa_;
    std::vector<counted_set> counted_;
    std::vector<simd::counter> counters_;
    std::vector<simd::box> boxes_;
    std::vector<std::uint8_t> flags_;
};

class wide_kernel {
public:
    wide_kernel(const wide_count& wide, const instruction_set& isa) : wide_(wide), isa_(&isa) {
        for (int dy = 0; dy <= wide.range; ++dy)
            reach_.push_back(wide.reach(dy));
    }

    tally operator()(const simd::byte_view& view) {
        sums_.resize(view.size + (2 * wide_.range + 2) * (view.stride + 1) + 2 * simd::chunk);
        const simd::wide_rule plain{
            reach_.data(),       wide_.range,        wide_.form == wide_count::shape::square,
            wide_.counts_middle, wide_.states,       wide_.birth_min,
            wide_.birth_max,     wide_.survival_min, wide_.survival_max};
        const simd::changes made = isa_->run_wide(view, plain, sums_.data());
        return {made.births, made.deaths};
    }

private:
    wide_count wide_;
    const instruction_set* isa_;
    std::vector<int> reach_;
    std::vector<std::uint32_t> sums_;
};

/// Any radius-1 transition, a cell at a time, remembering the blocks it has met.
class scalar_kernel {
public:
    explicit scalar_kernel(const transition& step)
        : step_(&step), memory_(std::size_t{1} << memory_bits, {0, 0, next_state(step, block{})}) {}

    tally operator()(const simd::byte_view& view) {
        tally made;
        for (std::size_t at = 0; at < view.size; ++at) {
            if (view.keep[at] == 0) {
                view.out[at] = 0;
                continue;
            }
            block cells;
            for (int row = 0; row < 3; ++row)
                std::memcpy(&cells[3 * row], view.cells + at + (row - 1) * view.stride - 1, 3);
            const state next = look_up(cells);
            view.out[at] = next;
            made.births += static_cast<int>(cells[block_centre] == 0 && next != 0);
            made.deaths += static_cast<int>(cells[block_centre] != 0 && next == 0);
        }
        return made;
    }

private:
    static constexpr unsigned memory_bits = 15;

    struct entry {
        std::uint64_t first_eight;
        state ninth;
        state next;
    };

    state look_up(const block& cells) {
        std::uint64_t first_eight = 0;
        std::memcpy(&first_eight, cells.data(), sizeof first_eight);
        entry& slot = memory_[scramble(first_eight + cells[8] * golden_gamma) >> (64 - memory_bits)];
        if (slot.first_eight != first_eight || slot.ninth != cells[8])
            slot = {first_eight, cells[8], next_state(*step_, cells)};
        return slot.next;
    }

    const transition* step_;
    std::vector<entry> memory_;
};

} // namespace

byte_kernel compile_bytes(const transition& step, const instruction_set& isa) {
    if (const auto* table = std::get_if<counting_table>(&step))
        return counting_kernel(*table, isa);
    if (const auto* wide = std::get_if<wide_count>(&step))
        return wide_kernel(*wide, isa);
    return scalar_kernel(step);
}

} // namespace calclife
