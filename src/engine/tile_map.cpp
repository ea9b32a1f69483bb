#include "engine/tile_map.hpp"

#include <algorithm>

namespace calclife {

tile_map::tile_map(std::size_t buffer_bytes) : lines_per_tile_(2 * buffer_bytes / sizeof(line)) {
    new_number();
}

tile_map::id tile_map::find(point at) const {
    const auto found = numbers_.find(at);
    return found == numbers_.end() ? 0 : found->second;
}

tile_map::id tile_map::new_number() {
    if (!unused_.empty()) {
        const id number = unused_.back();
        unused_.pop_back();
        return number;
    }
    if (buffers_.size() == tiles_.size()) {
        constexpr std::size_t largest_slab = 4096;
        const std::size_t count = std::max<std::size_t>(
            1, std::min(std::max<std::size_t>(tiles_.size(), 8), largest_slab / lines_per_tile_));
        std::vector<line>& slab = slabs_.emplace_back(count * lines_per_tile_);
        for (std::size_t i = 0; i < count; ++i)
            buffers_.push_back(reinterpret_cast<std::uint8_t*>(&slab[i * lines_per_tile_]));
    }
    positions_.emplace_back();
    tiles_.emplace_back();
    return end() - 1;
}

tile_map::id tile_map::add(point at) {
    const id number = new_number();
    numbers_.emplace(at, number);
    positions_[number] = at;
    for (int place = 0; place < 9; ++place) {
        const id other = find(at + offset_of_place(place));
        tiles_[number].around[place] = other;
        if (other == 0) {
            tiles_[number].missing |= 1U << place;
        } else {
            tiles_[other].around[8 - place] = number;
            tiles_[other].missing &= ~(1U << (8 - place));
        }
    }
    return number;
}

void tile_map::remove(id number) {
    unused_.push_back(number);
    const std::array<id, 9> around = tiles_[number].around;
    for (int place = 0; place < 9; ++place)
        if (around[place] != 0) {
            tiles_[around[place]].around[8 - place] = 0;
            tiles_[around[place]].missing |= 1U << (8 - place);
        }
    tiles_[number] = {};
    numbers_.erase(positions_[number]);
}

} // namespace calclife
