#pragma once

#include "analysis/stepper/cell_list.hpp"
#include "engine/universe.hpp"

namespace calclife {

/// Runs a pattern on the plane for those who need its cells and its population, but no ledger. Time counts
/// the generations since the pattern was given. Only the population of even times is kept at hand, which
/// saves much of the work, and only even times can be saved.
class pattern_stepper {
public:
    /// A copy of one generation, in whatever form the stepper that made it finds quickest.
    struct saved_generation {
        virtual ~saved_generation() = default;

        std::int64_t time = 0;
        std::size_t bytes = 0;
    };
    using saved = std::shared_ptr<const saved_generation>;

    virtual ~pattern_stepper() = default;

    /// Replaces the pattern, and goes back to time 0.
    virtual void assign(const cell_list& cells) = 0;
    virtual saved save() const = 0;
    /// `copy` comes from a stepper of the same class and rule.
    virtual void restore(const saved_generation& copy) = 0;
    /// Runs on to that time. Returns false if interrupted.
    virtual bool reach(std::int64_t goal, const interrupt& stop) = 0;

    virtual std::int64_t time() const = 0;
    virtual std::int64_t population() const = 0;
    /// Whether there were no cells a generation ago, if there are none now.
    virtual bool was_empty() const = 0;
    virtual cell_list live_cells() const = 0;
    /// Not 0 if it happens to know that, from now on, every part repeats after that many generations and no
    /// two meet.
    virtual std::int64_t known_period() const { return 0; }
    /// An estimate of the nanoseconds spent since the pattern was given or restored.
    virtual std::int64_t work() const = 0;
};

} // namespace calclife
