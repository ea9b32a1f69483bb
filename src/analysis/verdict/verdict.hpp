#pragma once

#include "core/error.hpp"
#include "engine/universe.hpp"

namespace calclife {

/// What a pattern does for ever, and since when. On the plane, spaceships that can never meet anything
/// are set aside, unless nothing else remains. With edges nothing escapes: a glider on a torus is an
/// oscillator, whose period is the time it takes to come back.
struct verdict {
    enum class kind { extinct, still, oscillating, moving };

    kind what = kind::extinct;
    /// The first generation of the final cycle.
    big since = 0;
    big period = 1;
    /// The move in one period. It is (0, 0) when spaceships fly apart and leave nothing behind.
    point shift;
    /// The spaceships set aside, or flying apart.
    int escaping = 0;
    /// At `since`, spaceships included.
    big population = 0;

    bool operator==(const verdict&) const = default;
};

/// Lower-case words for a status line.
message describe_verdict(const verdict& found);
/// Such as "c/4 diagonal". `shift` is not (0, 0).
message describe_speed(point shift, big period);

/// Refuses a rule under which cells that have come back need not do the same again.
void check_repeats(const rule_spec& rule);

class cycle_finder;

/// Runs its own copy of a universe until the verdict is certain, in about 100 MB at most.
///
/// Certainty comes after `since`: by a period or two and some dozens of generations, and on the plane only
/// once the spaceships are clear of the rest. Unlike `find_verdict`, it follows a pattern that seems to grow
/// for ever.
class verdict_finder {
public:
    /// Refuses a tube, and what `check_setup` and `check_repeats` refuse, except for chances in a bounded
    /// universe. Such a universe has a verdict once no draw can change it.
    verdict_finder(const universe_setup& setup, const cell_tree& cells, big generation);
    verdict_finder(verdict_finder&&) noexcept;
    verdict_finder& operator=(verdict_finder&&) noexcept;
    ~verdict_finder();

    /// Runs no further than `last_generation`. After an interrupt, the next call goes on with the work.
    /// Once there is a verdict, every call returns it.
    std::optional<verdict> look(big last_generation, const interrupt& stop);
    /// Below the `last_generation` of an interrupted `look`, so long as that has work left.
    big reached() const;
    /// The pattern is too large to follow, or has taken too long, and `look` returns at once.
    bool gave_up() const;

private:
    std::unique_ptr<cycle_finder> finder_;
};

/// The verdict from generation 0, if its `since` is at most `limit`, even where confirming it takes longer.
/// Empty if there is none, if the pattern is too large or is seen to grow for ever, or if interrupted.
std::optional<verdict> find_verdict(const universe_setup& setup, const cell_tree& cells, big limit,
                                    const interrupt& stop);

} // namespace calclife
