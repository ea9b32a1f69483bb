#pragma once

// The fast path for random soups of two-state rules, which searches and the lifespan functions run by the
// thousand. It makes two savings, and neither changes a cell:
//
// - Lone spaceships are taken out of the pattern and moved by arithmetic: see spaceship_tracker.hpp.
// - Under a rule that only counts, what remains runs in a small field of narrow strips until it outgrows that
//   field: see strip_field.hpp. From then on, and under other rules, it runs on tiles.

#include "analysis/soup_stepper/spaceship_tracker.hpp"
#include "analysis/soup_stepper/strip_field.hpp"
#include "analysis/stepper/tiled_stepper.hpp"

namespace calclife {

class soup_stepper final : public pattern_stepper {
public:
    /// True for a rule with two states, radius 1, and the same transition in every generation.
    static bool serves(const rule_spec& rule);

    soup_stepper(std::shared_ptr<const rule_spec> rule, const plane_options& options);

    void assign(const cell_list& cells) override;
    saved save() const override;
    void restore(const saved_generation& copy) override;
    bool reach(std::int64_t goal, const interrupt& stop) override;

    std::int64_t time() const override { return time_; }
    std::int64_t population() const override;
    bool was_empty() const override;
    cell_list live_cells() const override;
    std::int64_t known_period() const override { return at_rest_ ? spaceship_tracker::period : 0; }
    std::int64_t work() const override { return in_strips_ ? strips_->work() : tiles_->work(); }

    /// How many spaceships are being moved by arithmetic.
    std::size_t tracked_spaceships() const { return tracker_.tracked().size(); }

private:
    /// Runs one generation of the cells that are not tracked. Returns false if interrupted.
    bool step(const interrupt& stop);
    void review_spaceships();
    tiled_stepper& use_tiles();

    std::shared_ptr<const rule_spec> rule_;
    plane_options options_;
    spaceship_tracker tracker_;
    /// Only a rule that counts has strips, and the tiles are made when they are first needed.
    std::optional<strip_field> strips_;
    std::optional<tiled_stepper> tiles_;
    bool in_strips_ = false;
    /// Whether all the strips sleep, and the spaceships will never meet anything.
    bool at_rest_ = false;
    std::int64_t time_ = 0;
    std::int64_t next_poll_ = 0;
};

} // namespace calclife
