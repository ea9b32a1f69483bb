#include "engine/tiles/tile_map.hpp"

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

void tile_map::link(id from, int place, id to) {
    tiles_[from].around[place] = to;
    tiles_[from].buffers[place] = buffers_[to];
}

tile_map::id tile_map::add(point at) {
    const id number = new_number();
    numbers_.emplace(at, number);
    positions_[number] = at;
    for (int place = 0; place < 9; ++place) {
        const id other = find(at + offset_of_place(place));
        link(number, place, other);
        if (other != 0)
            link(other, 8 - place, number);
    }
    return number;
}

void tile_map::remove(id number) {
    unused_.push_back(number);
    const std::array<id, 9> around = tiles_[number].around;
    for (int place = 0; place < 9; ++place)
        if (around[place] != 0)
            link(around[place], 8 - place, 0);
    tiles_[number] = {};
    numbers_.erase(positions_[number]);
}

void tile_map::clear() {
    for (id number = 1; number < end(); ++number)
        std::fill_n(buffers_[number], lines_per_tile_ * sizeof(line), 0);
    tiles_.resize(1);
    positions_.resize(1);
    unused_.clear();
    numbers_.clear();
}

} // namespace calclife
