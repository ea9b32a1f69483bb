#include "engine/kernels/wide_kernel.hpp"

#include "engine/kernels/byte_kernel.hpp"

#include <algorithm>

namespace calclife {

wide_plan::wide_plan(const wide_count& wide, bool upside_down)
    : range_(wide.range), square_(wide.form == wide_count::shape::square), states_(wide.states),
      worth_(wide.state_weights) {
    // It is quicker to count the middle with the rest of its column, and to expect one more of a live cell.
    const int own = wide.form != wide_count::shape::weighted && !wide.counts_middle ? 1 : 0;
    const auto weight = [&](int dx, int dy) {
        return wide.weight(dx, upside_down ? -dy : dy) + (dx == 0 && dy == 0 ? own : 0);
    };
    for (int dx = -range_; dx <= (square_ ? -range_ : range_); ++dx)
        for (int dy = -range_; dy <= range_; ++dy)
            if (weight(dx, dy) != 0 && dy > -range_ && weight(dx, dy) == weight(dx, dy - 1))
                stretches_.back().bottom = dy;
            else if (weight(dx, dy) != 0)
                stretches_.push_back({dx, dy, dy, weight(dx, dy)});
    const count_span possible = wide.possible_counts();
    spread_ = possible.high - possible.low + own;
    add_intervals(wide.births, possible, 0);
    births_ = intervals_.size();
    add_intervals(wide.survivals, possible, own);
}

/// The kernel's sums wrap around, so counts that cannot occur must be left out.
void wide_plan::add_intervals(const std::vector<count_span>& spans, count_span possible, int shift) {
    for (const count_span span : spans)
        if (const std::int64_t low = std::max(span.low, possible.low),
            high = std::min(span.high, possible.high);
            low <= high)
            intervals_.push_back(
                {static_cast<std::uint32_t>(low + shift), static_cast<std::uint32_t>(high - low)});
}

simd::wide_rule wide_plan::plain() const {
    return {.stretches = stretches_.data(),
            .stretch_count = stretches_.size(),
            .range = range_,
            .square = square_,
            .states = states_,
            .worth = worth_.empty() ? nullptr : worth_.data(),
            .spread = spread_,
            .intervals = intervals_.data(),
            .births = births_,
            .survivals = intervals_.size() - births_};
}

bool is_wide_on_bits(const rule_spec& rule) {
    return rule.states == 2 && std::ranges::all_of(rule.transitions, [](const transition& step) {
               const auto* wide = std::get_if<wide_count>(&step);
               return wide != nullptr && wide->range <= simd::widest_on_bits && !wide->triangular &&
                      wide->state_weights.empty() && wide_plan(*wide).plain().spread <= 0xff;
           });
}

namespace {

class wide_kernel {
public:
    wide_kernel(const wide_count& wide, const instruction_set& isa, bool upside_down)
        : plan_(wide, upside_down), isa_(&isa) {}

    tally operator()(const simd::byte_view& view, const site& /*first*/) {
        const simd::wide_rule plain = plan_.plain();
        const std::size_t needed = view.size + (2 * plain.range + 2) * (view.stride + 1) + 2 * simd::chunk;
        sums_.resize(std::max(sums_.size(), needed));
        const simd::changes made = isa_->run_wide(view, plain, sums_.data());
        return {made.births, made.deaths};
    }

private:
    wide_plan plan_;
    const instruction_set* isa_;
    std::vector<std::uint32_t> sums_;
};

/// Computes every cell both ways up, and keeps the way that each is.
class triangular_kernel {
public:
    triangular_kernel(const wide_count& wide, const instruction_set& isa)
        : even_(wide, isa, false), odd_(wide, isa, true) {}

    tally operator()(const simd::byte_view& view, const site& first) {
        next_.resize(view.size);
        even_({view.cells, view.keep, next_.data(), view.stride, view.size}, first);
        odd_(view, first);
        for (std::int64_t y = 0; y * view.stride < std::ssize(next_); ++y) {
            const std::int64_t end = std::min<std::int64_t>((y + 1) * view.stride, std::ssize(next_));
            for (std::int64_t at = y * view.stride + ((first.at.x + first.at.y + y + 1) & 1); at < end;
                 at += 2)
                next_[at] = view.out[at];
        }
        return write_bytes(view, next_.data());
    }

private:
    wide_kernel even_;
    wide_kernel odd_;
    std::vector<state> next_;
};

} // namespace

byte_kernel make_wide_kernel(const wide_count& wide, const instruction_set& isa) {
    if (wide.triangular)
        return triangular_kernel(wide, isa);
    return wide_kernel(wide, isa, false);
}

} // namespace calclife
