#pragma once

// A rule cannot be run backwards, so going back means running forwards from an earlier checkpoint.
//
// The oldest checkpoints may have been forgotten, but the seed never is. It can stand in for them only if
// nobody edited the cells or the rule on the way. The one way to find out is to replay it up to the earliest
// generation that is known, and to compare the two.

#include "session/model/universe_state.hpp"

namespace calclife {

/// How to compute an earlier generation again.
struct replay {
    checkpoints::checkpoint from;
    big goal = 0;
    /// If `from` is a seed that has not been verified, the replay must go on as far as this and agree with
    /// it.
    std::optional<snapshot> must_reach;

    /// The generations to stop at, in order: one to keep as a checkpoint, the goal, and that of `must_reach`.
    std::vector<big> stops() const;
    /// Given the snapshots at those stops, returns the one at the goal and adds to `past` what has been
    /// learnt. Refuses, leaving `past` alone, if the seed does not lead where it should.
    snapshot conclude(const std::vector<snapshot>& reached, checkpoints& past) const;
};

/// Refuses a generation that is known to be out of reach. If `too_slow` interrupts the check of the seed,
/// the check is left to the replay itself.
replay plan_replay(const universe_state& from, const universe_setup& setup, big goal,
                   const interrupt& too_slow);

/// Makes the seed the first checkpoint if it leads to the present, unless `too_slow` interrupts the check.
void recall_seed(universe_state& current, const universe_setup& setup, const interrupt& too_slow);

/// Computes again every `stride`th generation that is still known, up to `end`, and gives each to `visit`.
/// Returns false if `too_slow` interrupts.
bool revisit(const checkpoints& past, big end, big stride, const interrupt& too_slow,
             const std::function<void(const snapshot&)>& visit);

/// How many generations of such a universe can be replayed without a noticeable wait.
big quickly_replayed(const snapshot& shown, const universe_setup& setup);

} // namespace calclife
