#include "engine/soup.hpp"

#include "core/error.hpp"
#include "core/hash.hpp"

namespace calclife {

grid make_soup(std::int64_t width, std::int64_t height, double density, std::int64_t seed) {
    if (!(density >= 0 && density <= 1))
        throw error("bad_density");
    grid soup(width, height);
    auto position = static_cast<std::uint64_t>(seed);
    for (state& value : soup.cells()) {
        position += golden_gamma;
        value = static_cast<double>(scramble(position) >> 11U) * 0x1p-53 < density ? 1 : 0;
    }
    return soup;
}

} // namespace calclife
