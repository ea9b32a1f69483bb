#pragma once

#include "analysis/verdict.hpp"
#include "session/timeline.hpp"

#include <mutex>

namespace calclife {

/// Looks for the verdict on a universe left alone since one moment. It runs a copy of its own, ahead of
/// the generation shown, since a verdict is certain only some time after it has come true.
class watch {
public:
    watch(world where, moment origin) : where_(std::move(where)), origin_(std::move(origin)) {}

    bool began_at(const timeline::checkpoint& start) const;
    /// One thread at a time.
    void look_past(big generation, const interrupt& stop);
    /// The verdict, if it is known and has come true by `generation`. Any thread may ask.
    std::optional<verdict> verdict_at(big generation) const;

private:
    world where_;
    moment origin_;
    std::optional<verdict_finder> finder_;
    bool done_ = false;
    mutable std::mutex mutex_;
    std::optional<verdict> found_;
};

} // namespace calclife
