#pragma once

#include "analysis/verdict/verdict.hpp"
#include "session/model/checkpoints.hpp"

#include <mutex>

namespace calclife {

/// Looks for the verdict on a universe that has not been edited since `origin`. It runs a copy of its own,
/// ahead of the generation shown, since a verdict is certain only some time after it has come true.
class background_verdict {
public:
    background_verdict(universe_setup setup, snapshot origin)
        : setup_(std::move(setup)), origin_(std::move(origin)) {}

    bool began_at(const checkpoints::checkpoint& start) const;
    /// Looks some way beyond that generation. Only one thread may call this at a time.
    void look_past(big generation, const interrupt& stop);
    /// The verdict, if it is known and has come true by `generation`. Any thread may ask.
    std::optional<verdict> verdict_at(big generation) const;

private:
    universe_setup setup_;
    snapshot origin_;
    std::optional<verdict_finder> finder_;
    bool done_ = false;
    mutable std::mutex mutex_;
    std::optional<verdict> found_;
};

} // namespace calclife
