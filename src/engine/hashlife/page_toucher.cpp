#include "engine/hashlife/page_toucher.hpp"

#include <system_error>

namespace calclife {

void page_toucher::start(std::vector<std::span<std::byte>> parts) {
    constexpr std::size_t smallest_page = 4096;
    stop();
    stopping_ = false;
    try {
        thread_ = std::thread([this, all = std::move(parts)] {
            for (const std::span<std::byte> part : all)
                for (std::size_t at = 0; at < part.size() && !stopping_; at += smallest_page)
                    part[at] = std::byte{0};
        });
    } catch (const std::system_error&) {
        return; // With no thread to spare, the pages are cleared as they are used.
    }
}

void page_toucher::stop() {
    stopping_ = true;
    if (thread_.joinable())
        thread_.join();
}

} // namespace calclife
