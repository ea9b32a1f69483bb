#include "formats/io/gif.hpp"
#include "support/checks.hpp"
#include "support/random.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <bit>

namespace calclife::testing {
namespace {

std::string unpack_lzw(const std::string& packed, int colour_bits) {
    const std::size_t clear = std::size_t{1} << colour_bits;
    std::vector<std::string> known;
    std::string pixels;
    std::string previous;
    for (std::size_t bit = 0;;) {
        const int width = std::clamp<int>(std::bit_width(known.size()), colour_bits + 1, 12);
        std::size_t code = 0;
        for (int i = 0; i < width; ++i, ++bit)
            code |= static_cast<std::size_t>(packed.at(bit / 8) >> bit % 8 & 1) << i;
        if (code == clear + 1)
            return pixels;
        if (code == clear) {
            known.clear();
            for (std::size_t value = 0; value < clear + 2; ++value)
                known.emplace_back(1, static_cast<char>(value));
            previous.clear();
            continue;
        }
        if (!previous.empty())
            known.push_back(previous + (code == known.size() ? previous : known.at(code))[0]);
        previous = known.at(code);
        pixels += previous;
    }
}

/// What the screen shows after each frame, as colour numbers.
std::vector<grid> play_gif(const std::string& file) {
    std::size_t at = 6;
    const auto byte = [&] { return static_cast<unsigned char>(file.at(at++)); };
    const auto word = [&] {
        const int low = byte();
        return low + 256 * byte();
    };
    const auto blocks = [&] {
        std::string joined;
        for (std::size_t size = 0; (size = byte()) != 0; at += size)
            joined += file.substr(at, size);
        return joined;
    };
    grid screen{word(), word()};
    const int colours = 2 << (byte() & 7);
    at += 2 + 3 * colours;
    std::vector<grid> frames;
    for (int tag = byte(); tag != ';'; tag = byte()) {
        if (tag == '!') {
            byte();
            blocks();
            continue;
        }
        const rect area{word(), word(), word(), word()};
        byte();
        const int bits = byte();
        const std::string pixels = unpack_lzw(blocks(), bits);
        EXPECT_EQ(std::ssize(pixels), area.width * area.height);
        for (std::int64_t i = 0; i < std::ssize(pixels); ++i)
            screen[area.corner() + point{i % area.width, i / area.width}] = pixels[i];
        frames.push_back(screen);
    }
    return frames;
}

TEST(gif, that_will_be_too_large_is_refused_within_its_first_frames) {
    generator random(6);
    for (const int frames : {10'000, 1'000'000}) {
        gif_encoder encoder(100, 100, {0, 1}, frames, 15);
        const auto begin = [&] {
            for (int frame = 0; frame < 4; ++frame)
                encoder.add_frame(random.cells(100, 100, 2));
        };
        EXPECT_EQ(refusal_of(begin), frames == 10'000 ? "" : "gif_too_long");
    }
}

TEST(gif, plays_back_every_frame) {
    generator random(6);
    for (int attempt = 0; attempt < 60; ++attempt) {
        const int states = std::array{2, 5, 256}[attempt % 3];

        std::vector<grid> frames(3, random.cells(random.between(1, 150), random.between(1, 90), states));
        frames[2].cells().back() ^= frames[2].cells().back() < 4 ? 1 : 4;
        gif_encoder encoder(frames[0].width(), frames[0].height(), std::vector<colour>(states, 0x123456), 3,
                            15);
        for (const grid& frame : frames)
            encoder.add_frame(frame);
        const std::vector<grid> shown = play_gif(std::move(encoder).finish());
        ASSERT_EQ(shown, frames);
    }
    EXPECT_EQ(refusal_of([] { gif_encoder(6144, 6144, {0, 1}, 1, 15); }), "gif_frame_size");
}

} // namespace
} // namespace calclife::testing
