#pragma once

#include "core/hash.hpp"
#include "engine/grid.hpp"

#include <memory>
#include <unordered_map>

namespace calclife {

/// The tiles that exist, by number and by position, with their links to each other.
///
/// Each has two buffers of cells, one after the other, aligned to 64 bytes and dead at first. Tile 0 is
/// always dead, and stands for every tile that does not exist.
class tile_map {
public:
    using id = std::uint32_t;

    struct alignas(64) tile {
        /// Itself and its neighbours, in reading order.
        std::array<id, 9> around{};
        /// The buffers of each of `around`.
        std::array<std::uint8_t*, 9> buffers{};
    };

    /// `buffer_bytes` is a multiple of 64.
    explicit tile_map(std::size_t buffer_bytes);

    /// The memory that one tile takes, bookkeeping included.
    static std::size_t footprint(std::size_t buffer_bytes) { return 2 * buffer_bytes + 384; }

    /// 0 if there is none.
    id find(point at) const;
    /// There must be no tile at `at` yet.
    id add(point at);
    /// Both of its buffers must be dead.
    void remove(id number);
    /// Removes all tiles, and keeps their memory.
    void clear();

    std::size_t size() const { return numbers_.size(); }
    /// One more than the highest number. Below it, a number that is not in use has `around[4] == 0`.
    id end() const { return static_cast<id>(tiles_.size()); }
    bool exists(id number) const { return tiles_[number].around[4] != 0; }
    const tile& operator[](id number) const { return tiles_[number]; }
    point position(id number) const { return positions_[number]; }
    std::uint8_t* buffers(id number) const { return buffers_[number]; }

private:
    struct alignas(64) line {
        std::array<std::uint8_t, 64> bytes;
    };

    id new_number();
    void link(id from, int place, id to);

    std::size_t lines_per_tile_;
    std::vector<tile> tiles_;
    std::vector<point> positions_;
    std::vector<std::uint8_t*> buffers_;
    std::vector<id> unused_;
    std::unordered_map<point, id, point_hash> numbers_;
    std::vector<std::vector<line>> slabs_;
};

/// How far the tile at a place of the block is from the middle one.
constexpr point offset_of_place(int place) {
    return {place % 3 - 1, place / 3 - 1};
}

} // namespace calclife
