#pragma once

#include "analysis/stepper/pattern_stepper.hpp"
#include "analysis/verdict/clusters.hpp"
#include "analysis/verdict/cycle_finder.hpp"
#include "analysis/verdict/growth.hpp"
#include "analysis/verdict/population_period.hpp"

namespace calclife {

/// The verdict on the plane. One finder can follow many patterns in turn, and compiles the rule once.
class plane_cycle_finder final : public cycle_finder {
public:
    /// With `lifespan`, a verdict has only its `since` and `population`, and comes a little sooner.
    /// With `ash`, only `settled` is of use, and `since` is merely when the population became regular.
    enum class detail { full, lifespan, ash };

    plane_cycle_finder(std::shared_ptr<const rule_spec> rule, big generation, detail wanted = detail::full);

    void restart(const cell_tree& cells);
    void restart(const cell_list& cells);

    bool look(std::int64_t last, const interrupt& stop) override;
    std::int64_t reached() const override;
    settled_pattern settled() const override;
    /// At the time `reached`, while there is no verdict.
    big population() const { return main_->population(); }

private:
    /// Where a trial looks first. It covers still lifes, blinkers and gliders.
    static constexpr std::int64_t first_steps = 2;

    using saved_generation = pattern_stepper::saved;

    /// Compares one generation with those a few periods later.
    struct trial {
        saved_generation first;
        cell_list cells;
        std::uint64_t shape_hash = 0;
        std::int64_t step = 0;
        std::int64_t next = 0;
    };

    /// The final cycle, and the progress in describing it.
    struct proof {
        saved_generation first;
        cell_list cells;
        std::int64_t period;
        clusters parts;
        /// The fields but `since` and `population`, once `rewound`.
        verdict shape;
        bool rewound = false;
        /// The next time to examine.
        std::int64_t time;
    };

    /// What has been learnt about the pattern in hand.
    struct progress {
        std::int64_t reached = 0;
        population_period samples;
        std::int64_t period_changes = 0;
        growth_judge growth;
        std::vector<saved_generation> saved_generations;
        std::int64_t saving_interval = 32;
        std::size_t kept_bytes = 0;
        std::optional<trial> trying;
        std::int64_t next_trial = 0;
        std::int64_t steps_per_trial = first_steps;
        std::optional<proof> proved;
        /// In place of a proof, if the stepper has found that it is at rest.
        std::optional<settled_pattern> resting;
    };

    std::int64_t horizon(std::int64_t limit) const override;
    bool reach(pattern_stepper& which, std::int64_t time, const interrupt& stop);
    cell_list list(const pattern_stepper& which);

    void keep();
    void examine();
    void continue_trial();
    bool find_period(const interrupt& stop);
    void rewind();
    bool find_start(const interrupt& stop);

    std::shared_ptr<const rule_spec> rule_;
    detail wanted_;
    std::unique_ptr<pattern_stepper> main_;
    /// Goes round the final cycle while `main_` comes up to it again.
    std::unique_ptr<pattern_stepper> model_;
    progress progress_;
    std::int64_t listed_since_poll_ = 0;
};

} // namespace calclife
