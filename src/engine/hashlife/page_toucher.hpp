#pragma once

#include <atomic>
#include <span>
#include <thread>
#include <vector>

namespace calclife {

/// The system finds and clears a page of memory when it is first touched, and whoever touches it waits.
/// This has a second thread do the waiting, for memory that will soon be needed.
class page_toucher {
public:
    ~page_toucher() { stop(); }

    /// Overwrites a byte of each page, part after part. The parts must be left alone until `stop`.
    void start(std::vector<std::span<std::byte>> parts);
    /// Returns within the time of one page, and leaves the others untouched.
    void stop();

private:
    std::thread thread_;
    std::atomic<bool> stopping_ = false;
};

} // namespace calclife
