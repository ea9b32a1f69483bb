#include "formats/rules/palette.hpp"

#include <gtest/gtest.h>

#include <cmath>

namespace calclife::testing {
namespace {

using light = std::array<double, 3>;

/// CIE lightness, from 0 to 100, for an eye that weighs red, green and blue so.
double lightness_of(colour fill, const light& weights) {
    double sum = 0;
    for (int channel = 0; channel < 3; ++channel)
        sum +=
            weights[channel] * std::pow(((fill >> (16 - 8 * channel) & 0xffU) / 255.0 + 0.055) / 1.055, 2.4);
    return 116 * std::cbrt(sum) - 16;
}

double least_gap(const std::vector<colour>& colours, const light& weights) {
    double least = 100;
    for (std::size_t a = 0; a < colours.size(); ++a)
        for (std::size_t b = 0; b < a; ++b)
            least = std::min(least,
                             std::abs(lightness_of(colours[a], weights) - lightness_of(colours[b], weights)));
    return least;
}

TEST(colours, differ_in_greyscale) {
    using namespace standard;
    constexpr light grey_print{0.2126, 0.7152, 0.0722};
    const std::vector<colour> all = default_palette({});
    EXPECT_GT(
        least_gap({white, yellow, pink, orange, green, grey, red, blue, brown, purple, black}, grey_print),
        6);
    EXPECT_GT(least_gap({all.begin(), all.begin() + 9}, grey_print), 6);
    // Most rules have few states, and theirs must be far enough apart for small cells.
    EXPECT_GT(least_gap({all.begin(), all.begin() + 5}, grey_print), 12);
    EXPECT_GT(least_gap({all.begin(), all.begin() + 3}, grey_print), 20);
}

/// Without red or without green cones, red and green differ only in lightness. The weights are those of
/// Viénot, Brettel and Mollon (1999).
TEST(colours, that_share_a_hue_for_the_colour_blind_differ_in_lightness) {
    using namespace standard;
    for (const light& weights : {light{0.112, 0.888, 0}, light{0.293, 0.707, 0}}) {
        EXPECT_GT(least_gap({yellow, green, red, brown}, weights), 8);
        EXPECT_GT(least_gap({white, grey, blue, purple}, weights), 8);
    }
}

} // namespace
} // namespace calclife::testing
