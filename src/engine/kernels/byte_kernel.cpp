#include "engine/kernels/byte_kernel.hpp"

#include "core/hash.hpp"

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
        for (const rule_row& row : table.rule_rows) {
            const bool constant = row.result == rule_row::outcome::become;
            const auto old_mask = static_cast<std::uint8_t>(constant ? 0 : 0xff);
            const std::uint16_t counter = counter_for(row);
            for (const simd::interval states : intervals_of(row.from))
                for (const simd::interval counts : intervals_of(row.counts))
                    boxes_.push_back({states, counts, old_mask, row.apply(0), counter});
        }
    }

    /// Works in strips, so that the flags stay in the cache and take little memory however many sets count.
    tally operator()(const simd::byte_view& view) {
        constexpr std::size_t strip = 256 * simd::chunk;
        tally made;
        for (std::size_t at = 0; at < view.size; at += strip)
            made += run_strip({view.cells + at, view.keep + at, view.out + at, view.stride,
                               std::min(strip, view.size - at)});
        return made;
    }

private:
    tally run_strip(const simd::byte_view& view) {
        // Shared by all kernels of a thread: a rule may have thousands of phases.
        thread_local std::vector<std::uint8_t> flags;
        const std::size_t margin = view.stride + 1;
        const std::size_t size = (view.size + 2 * margin + simd::chunk - 1) / simd::chunk * simd::chunk;
        flags.resize(std::max(flags.size(), size * counted_.size()));
        for (std::size_t i = 0; i < counted_.size(); ++i) {
            isa_->flag(view.cells - margin, &flags[i * size], size, counted_[i].intervals.data(),
                       counted_[i].intervals.size());
            counters_[i].flags = &flags[i * size + margin];
        }
        const simd::changes made = isa_->run_boxes(view, counters_.data(), boxes_.data(), boxes_.size());
        return {made.births, made.deaths};
    }

    struct counted_set {
        state_set states;
        std::vector<simd::interval> intervals;
    };

    std::uint16_t counter_for(const rule_row& row) {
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

std::uint64_t eight_bytes(const void* from) {
    std::uint64_t word = 0;
    std::memcpy(&word, from, sizeof word);
    return word;
}

/// Bit i is set if the transition ever looks at place i of a block.
unsigned places_read(const transition& step) {
    unsigned places = 1U << block_centre;
    if (const auto* tree = std::get_if<decision_tree>(&step)) {
        for (const int place : tree->order)
            places |= 1U << place;
    } else if (const auto* table = std::get_if<match_table>(&step)) {
        const std::size_t words = table->words();
        for (std::size_t place = 0; place < 9; ++place) {
            const std::uint64_t* first = table->accepts.data() + place * table->states * words;
            if (!std::equal(first + words, first + table->states * words, first))
                places |= 1U << place;
        }
    } else {
        places = 0x1ff;
    }
    return places;
}

/// Any radius-1 transition, a cell at a time.
///
/// It keeps its last input and output, and works only on the cells whose block has changed since: under
/// most rule files, few have. For those it first asks a memory of the blocks it has met.
class scalar_kernel {
public:
    explicit scalar_kernel(const transition& step)
        : step_(&step), from_nothing_(next_state(step, block{})),
          memory_(std::size_t{1} << memory_bits, {0, 0, from_nothing_}) {
        const unsigned places = places_read(step);
        for (unsigned place = 0; place < 8; ++place)
            mask_ |= (places >> place & 1U) * (0xffULL << 8 * place);
        ninth_mask_ = (places >> 8U) * 0xff;
    }

    tally operator()(const simd::byte_view& view) {
        const std::ptrdiff_t stride = view.stride;
        const std::ptrdiff_t margin = stride + 1;
        if (view.size != last_out_.size() || view.size + 2 * margin != last_in_.size()) {
            last_in_.assign(view.size + 2 * margin, 0);
            last_out_.assign(view.size, from_nothing_);
        }
        const state* cells = view.cells;
        state* changed = last_in_.data() + margin;
        std::transform(last_in_.begin(), last_in_.end(), cells - margin, last_in_.begin(), std::bit_xor<>());
        for (std::ptrdiff_t at = 0; at < std::ssize(last_out_); at += 8) {
            std::uint64_t near = 0;
            for (const state* row : {changed + at - stride, changed + at, changed + at + stride})
                near |= eight_bytes(row - 1) | eight_bytes(row) | eight_bytes(row + 1);
            for (std::ptrdiff_t i = at; near != 0 && i < at + 8; ++i)
                last_out_[i] = look_up(cells + i, stride);
        }
        std::copy_n(cells - margin, last_in_.size(), last_in_.begin());
        return write(cells, view.keep, last_out_.data(), view.out, view.size);
    }

private:
    static constexpr unsigned memory_bits = 15;

    struct entry {
        std::uint64_t first_eight;
        state ninth;
        state next;
    };

    static tally write(const state* __restrict old, const std::uint8_t* __restrict keep,
                       const state* __restrict next, state* __restrict out, std::size_t size) {
        constexpr std::size_t fits_a_byte = simd::chunk / 2;
        tally made;
        for (std::size_t at = 0; at < size; at += fits_a_byte) {
            std::uint8_t births = 0;
            std::uint8_t deaths = 0;
            for (std::size_t i = at; i < at + fits_a_byte; ++i) {
                out[i] = next[i] & keep[i];
                births += keep[i] & (old[i] == 0) & (next[i] != 0);
                deaths += keep[i] & (old[i] != 0) & (next[i] == 0);
            }
            made += {births, deaths};
        }
        return made;
    }

    state look_up(const state* centre, std::ptrdiff_t stride) {
        const auto two = [](const state* from) {
            return std::uint64_t{from[0]} | std::uint64_t{from[1]} << 8U;
        };
        const auto three = [&](const state* from) { return two(from) | std::uint64_t{from[2]} << 16U; };
        const std::uint64_t first_eight =
            (three(centre - stride - 1) | three(centre - 1) << 24U | two(centre + stride - 1) << 48U) & mask_;
        const state ninth = centre[stride + 1] & ninth_mask_;
        entry& slot =
            memory_[(first_eight ^ first_eight >> 29U ^ std::uint64_t{ninth} << 44U) * golden_gamma >>
                    (64 - memory_bits)];
        if (slot.first_eight != first_eight || slot.ninth != ninth)
            slot = {first_eight, ninth, work_out(centre, stride)};
        return slot.next;
    }

    [[gnu::noinline]] state work_out(const state* centre, std::ptrdiff_t stride) const {
        block cells;
        for (int place = 0; place < 9; ++place)
            cells[place] = centre[(place / 3 - 1) * stride + place % 3 - 1];
        return next_state(*step_, cells);
    }

    const transition* step_;
    state from_nothing_;
    std::vector<entry> memory_;
    std::uint64_t mask_ = 0;
    state ninth_mask_ = 0;
    std::vector<state> last_in_;
    std::vector<state> last_out_;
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
