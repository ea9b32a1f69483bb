#pragma once

#include "engine/rule.hpp"

namespace calclife {

constexpr std::int64_t max_gif_pixels = 1 << 24;
constexpr std::size_t max_gif_bytes = 256 << 20;

/// Makes a looping animated GIF, a frame at a time. It keeps only the last frame and the bytes so far.
class gif_encoder {
public:
    /// There will be `frames` of that many pixels. `palette` has at most 256 colours. Refuses a side above
    /// 65,535 pixels or a frame above `max_gif_pixels`.
    gif_encoder(big width, big height, const std::vector<colour>& palette, std::int64_t frames,
                std::int64_t frames_per_second);

    /// `pixels` has the size given. A value with no colour gets the last. Refuses as soon as the frames still
    /// to come, at the size of the latest ones, would take the file past `max_gif_bytes`.
    void add_frame(const grid& pixels);

    /// The whole file. Add at least one frame first.
    std::string finish() &&;

private:
    void put_word(std::int64_t value);
    void check_size() const;

    std::string bytes_;
    grid last_;

    std::int64_t frames_;
    std::int64_t frames_per_second_;
    /// The bytes that each frame so far has taken.
    std::vector<std::size_t> sizes_;
    int last_colour_;
    int colour_bits_ = 2;
};

} // namespace calclife
