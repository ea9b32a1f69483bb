#pragma once

#include <algorithm>
#include <chrono>
#include <functional>

namespace calclife::testing {

/// The best of several runs, which sheds most of the noise of a busy machine.
inline double best_seconds(int runs, const std::function<void()>& work) {
    double best = 1e9;
    for (int run = 0; run < runs; ++run) {
        const auto start = std::chrono::steady_clock::now();
        work();
        best =
            std::min(best, std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
    }
    return best;
}

} // namespace calclife::testing
