// Each frame after the first covers only the rectangle that changed. Its pixels are packed by LZW: the
// longest string of pixels that already has a code is written, and that string plus the next pixel gets
// the next code, until the 4,096 codes are used up and all are forgotten.

#include "formats/io/gif.hpp"

#include "core/error.hpp"

#include <algorithm>

namespace calclife {

namespace {

/// Viewers play a delay of less than two hundredths of a second as ten.
constexpr std::int64_t fastest_playback = 50;
/// The size of the whole is foretold from the smallest of this many frames.
constexpr std::size_t sample_frames = 3;

class lzw_packer {
public:
    explicit lzw_packer(int colour_bits)
        : colour_bits_(colour_bits), clear_(1 << colour_bits), width_(colour_bits + 1),
          longer_(std::size_t{max_codes} << colour_bits) {
        forget();
    }

    void add(int pixel) {
        if (current_ < 0) {
            current_ = pixel;
            return;
        }
        const int slot = current_ << colour_bits_ | pixel;
        if (longer_[slot] != 0) {
            current_ = longer_[slot];
            return;
        }
        put(current_);
        current_ = pixel;
        if (next_code() == max_codes) {
            forget();
            return;
        }
        longer_[slot] = next_code();
        widen();
        used_.push_back(slot);
    }

    std::string finish() && {
        put(current_);
        widen();
        put(clear_ + 1);
        if (pending_bits_ > 0)
            packed_ += static_cast<char>(pending_);
        return std::move(packed_);
    }

private:
    static constexpr int max_codes = 4096;

    int next_code() const { return clear_ + 2 + static_cast<int>(used_.size()); }
    void widen() { width_ += static_cast<int>(next_code() == 1 << width_ && next_code() < max_codes); }

    void forget() {
        put(clear_);
        for (const int slot : used_)
            longer_[slot] = 0;
        used_.clear();
        width_ = colour_bits_ + 1;
    }

    void put(int code) {
        pending_ |= static_cast<std::uint32_t>(code) << pending_bits_;
        for (pending_bits_ += width_; pending_bits_ >= 8; pending_bits_ -= 8, pending_ >>= 8U)
            packed_ += static_cast<char>(pending_);
    }

    int colour_bits_;
    int clear_;
    int width_;
    /// By code and pixel: the code of the string that is longer by that pixel, or 0.
    std::vector<std::uint16_t> longer_;
    std::vector<int> used_;
    int current_ = -1;
    std::uint32_t pending_ = 0;
    int pending_bits_ = 0;
    std::string packed_;
};

/// Never empty, as a frame needs a pixel.
rect changed_area(const grid& before, const grid& after) {
    if (before.area() != after.area())
        return after.area();
    rect box;
    for (std::int64_t y = 0; y < after.height(); ++y)
        for (std::int64_t x = 0; x < after.width(); ++x)
            if (before[{x, y}] != after[{x, y}] && !box.contains({x, y}))
                box = enclosing(box, {x, y, 1, 1});
    return box.empty() ? rect{0, 0, 1, 1} : box;
}

} // namespace

gif_encoder::gif_encoder(big width, big height, const std::vector<colour>& palette, std::int64_t frames,
                         std::int64_t frames_per_second)
    : bytes_("GIF89a"), frames_(frames),
      frames_per_second_(std::clamp<std::int64_t>(frames_per_second, 1, fastest_playback)),
      last_colour_(std::clamp(static_cast<int>(palette.size()), 1, max_states) - 1) {
    if (std::min(width, height) < 1 || std::max(width, height) > 0xffff || width * height > max_gif_pixels)
        throw error("gif_frame_size", width, height);
    while (last_colour_ >> colour_bits_ != 0)
        ++colour_bits_;
    put_word(static_cast<std::int64_t>(width));
    put_word(static_cast<std::int64_t>(height));
    bytes_ += {static_cast<char>(0xf0 | (colour_bits_ - 1)), 0, 0};
    for (std::size_t index = 0; index < 1U << colour_bits_; ++index)
        for (const unsigned channel : {16, 8, 0})
            bytes_ += static_cast<char>(index < palette.size() ? palette[index] >> channel : 0);
    bytes_ += "\x21\xff\x0bNETSCAPE2.0";
    bytes_ += {3, 1, 0, 0, 0}; // Loop for ever.
}

void gif_encoder::put_word(std::int64_t value) {
    bytes_ += {static_cast<char>(value), static_cast<char>(value >> 8)};
}

void gif_encoder::check_size() const {
    const std::size_t usual =
        sizes_.size() < sample_frames ? 0 : *std::min_element(sizes_.end() - sample_frames, sizes_.end());
    const std::size_t to_come = std::max<std::int64_t>(frames_ - std::ssize(sizes_), 0);
    if (bytes_.size() + sizes_.back() + to_come * usual > max_gif_bytes)
        throw error("gif_too_long", max_gif_bytes >> 20U);
}

void gif_encoder::add_frame(const grid& pixels) {
    const rect area = changed_area(last_, pixels);
    lzw_packer packer(colour_bits_);
    for (std::int64_t y = area.y; y < area.bottom(); ++y)
        for (std::int64_t x = area.x; x < area.right(); ++x)
            packer.add(std::min<int>(pixels[{x, y}], last_colour_));
    const std::string packed = std::move(packer).finish();
    sizes_.push_back(packed.size());
    check_size();

    // A delay is in whole hundredths. Rounding the time of each frame, and not the delay, keeps the speed
    // true.
    const auto time_of = [&](std::int64_t frame) { return (200 * frame / frames_per_second_ + 1) / 2; };
    bytes_ += "\x21\xf9\x04\x04"; // Leave this frame under the next.
    put_word(time_of(std::ssize(sizes_)) - time_of(std::ssize(sizes_) - 1));
    bytes_ += {0, 0, ','};
    for (const std::int64_t value : {area.x, area.y, area.width, area.height})
        put_word(value);
    bytes_ += {0, static_cast<char>(colour_bits_)};
    for (std::size_t at = 0; at < packed.size(); at += 255) {
        const std::string_view part = std::string_view(packed).substr(at, 255);
        bytes_ += static_cast<char>(part.size());
        bytes_ += part;
    }
    bytes_ += '\0';
    last_ = pixels;
}

std::string gif_encoder::finish() && {
    return std::move(bytes_) + ';';
}

} // namespace calclife
