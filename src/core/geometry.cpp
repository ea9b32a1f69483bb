#include "core/geometry.hpp"

#include <algorithm>

namespace calclife {

rect intersection(const rect& a, const rect& b) {
    const std::int64_t x = std::max(a.x, b.x);
    const std::int64_t y = std::max(a.y, b.y);
    const rect both{x, y, std::min(a.right(), b.right()) - x, std::min(a.bottom(), b.bottom()) - y};
    return both.empty() ? rect{} : both;
}

rect enclosing(const rect& a, const rect& b) {
    if (a.empty() || b.empty())
        return a.empty() ? b : a;
    const std::int64_t x = std::min(a.x, b.x);
    const std::int64_t y = std::min(a.y, b.y);
    return {x, y, std::max(a.right(), b.right()) - x, std::max(a.bottom(), b.bottom()) - y};
}

} // namespace calclife
