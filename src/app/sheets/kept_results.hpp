#pragma once

// Without the extension, a formula that calls one of its functions is an error. So such a formula is put in
// hidden cells, whose results are copied to others at each save. The cells in sight show the first while they
// work, and otherwise the copy.

#include "app/sheets/page.hpp"

namespace calclife::app {

/// The two hidden ranges, which have one size.
constexpr const char* live_results_name = "Life_Live";
constexpr const char* kept_results_name = "Life_Kept";

struct extension_formula {
    /// Where its result is to be seen. If that is several cells, it is an array formula.
    rect cells;
    std::string text;
};

/// The hidden columns start at `left`.
page kept_results_page(const std::vector<extension_formula>& formulas, std::int64_t left);

} // namespace calclife::app
