#pragma once

#include "engine/instruction_set.hpp"
#include "engine/rule.hpp"

namespace calclife {

/// A `wide_count` whose weights are the same for every cell, in the form that the kernels take.
class wide_plan {
public:
    explicit wide_plan(const wide_count& wide, bool upside_down = false);

    /// It points into the plan.
    simd::wide_rule plain() const;

private:
    void add_intervals(const std::vector<count_span>& spans, count_span possible, int shift);

    int range_;
    bool square_;
    int states_;
    std::vector<std::uint8_t> worth_;
    std::vector<simd::column_stretch> stretches_;
    std::uint32_t spread_ = 0;
    std::vector<simd::count_interval> intervals_;
    std::size_t births_ = 0;
};

/// Whether `simd::kernel_set::step_wide_rows` can run all the transitions of the rule.
bool is_wide_on_bits(const rule_spec& rule);

} // namespace calclife
