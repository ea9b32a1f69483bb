// Most of the plane is empty, and most of what is not has settled. So the plane is cut into square tiles,
// only those near live cells exist, and each is cut into bands of rows that are computed only when they may
// change:
//
//                +--------+--------+
//                |  ##    |        |     asleep: a block
//                |        |      o |     awake, as a glider is passing
//       +--------+--------+--------+
//       |  ooo   |      no tile          asleep: a blinker
//       +--------+
//
// A tile has two buffers, and each generation overwrites the one before last. If all that a band of rows
// can see is as it was two generations ago, under the same transition, the other buffer already holds the
// right cells. So still lifes and blinkers sleep at no cost. A tile wakes the bands that can see where its
// new cells differ from those they replace. A tile that does not exist sleeps with both buffers dead.
//
// Computing a tile never touches the present generation, and doing it twice does no harm. So a
// generation can be interrupted halfway, edited, and taken up again.

#include "engine/tiles/tile_field.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <utility>

namespace calclife {

namespace {

/// In the nanoseconds of `tile_stepper::cost`.
constexpr std::int64_t poll_cost = 2'000'000;
constexpr std::int64_t worth_sharing = 20'000;
constexpr std::int64_t part_cost = 2'000;

/// A bit for each entry that is not 0, of up to 64 that come in fours.
std::uint64_t set_entries(std::span<const std::uint16_t> entries) {
    constexpr std::uint64_t low_bits = 0x7fff7fff7fff7fffULL;
    std::uint64_t found = 0;
    for (std::size_t first = 0; first < entries.size(); first += 4) {
        std::uint64_t four = 0;
        std::memcpy(&four, &entries[first], sizeof four);
        const std::uint64_t top_bits = (((four & low_bits) + low_bits) | four) & ~low_bits;
        found |= top_bits * 0x0000200040008001ULL >> 60U << first;
    }
    return found;
}

} // namespace

double tile_field::tiles_needed(const rule_spec& rule, const cell_tree& cells) {
    const int tile_level = tile_layout(rule).level();
    if (cells.empty() || cells.level() <= tile_level)
        return 1;
    const std::vector<cell_tree::branch>& branches = cells.content().branches;
    std::vector<double> tiles(branches.size());
    for (std::size_t i = 1; i < branches.size(); ++i)
        if (branches[i].level <= tile_level)
            tiles[i] = 1;
        else
            for (const cell_tree::id child : branches[i].children)
                tiles[i] += tiles[child];
    return tiles[cells.root()];
}

std::size_t tile_field::tiles_allowed(const rule_spec& rule, std::size_t memory_cap) {
    return memory_cap / tile_map::footprint(tile_layout(rule).bytes());
}

tile_field::tile_field(std::shared_ptr<const rule_spec> rule, const cell_tree& cells,
                       const plane_options& options)
    : rule_(std::move(rule)), options_(options), layout_(tile_layout(*rule_)), origin_(cells.origin()),
      map_(layout_.bytes()), allowed_(tiles_allowed(*rule_, options.memory_cap)) {
    if (tiles_needed(*rule_, cells) > static_cast<double>(allowed_))
        refuse_memory(options.memory_cap);
    lanes_[0].stepper = make_tile_stepper(*rule_, *options.isa);
    tile_cost_ = lanes_[0].stepper->cost();
    // A small pattern starts in the middle of its tile, so that the tiles around can sleep.
    const std::int64_t spare = layout_.side() - (std::int64_t{1} << cells.level());
    const std::int64_t margin = std::max<std::int64_t>(0, spare / 16 * 8);
    origin_ = origin_ - point{margin, margin};
    load(cells.content(), cells.root(), cells.level(), {margin, margin});
}

bool tile_field::is_dead(id tile) const {
    return !map_.exists(tile) || std::memcmp(cells_of(tile), map_.buffers(0), layout_.bytes()) == 0;
}

point tile_field::tile_of(point at) const {
    return {(at.x - origin_.x) >> layout_.level(), (at.y - origin_.y) >> layout_.level()};
}

point tile_field::place_in_tile(point at) const {
    return {(at.x - origin_.x) & (layout_.side() - 1), (at.y - origin_.y) & (layout_.side() - 1)};
}

void tile_field::load(const cell_tree::nodes& content, cell_tree::id node, int level, point corner) {
    if (node == 0)
        return;
    if (level > layout_.level()) {
        for (int q = 0; q < 4; ++q)
            load(content, content.branches[node].children[q], level - 1, corner + quadrant_corner(q, level));
        return;
    }
    const std::int64_t side = layout_.side();
    const id tile = wake_at({corner.x / side, corner.y / side});
    layout_.from_tree(content, node, level, cells_of(tile), {corner.x % side, corner.y % side});
}

[[gnu::noinline]] tile_field::id tile_field::wake_at(point position, unsigned bands) {
    id tile = map_.find(position);
    if (tile == 0) {
        if (map_.size() >= sweep_at_)
            sweep();
        if (map_.size() >= allowed_)
            refuse_memory(options_.memory_cap);
        for (work_list* due : {&now_, &lanes_[0].next, &lanes_[1].next})
            due->bands.resize(map_.end() / 4 * 4 + 4);
        jobs_.resize(now_.bands.size());
        tile = map_.add(position);
    }
    now_.bands[tile] |= bands;
    return tile;
}

inline void tile_field::wake_around(id tile, unsigned bands, unsigned places, work_list& due) const {
    std::uint16_t* const marks = due.bands.data();
    marks[tile] |= bands;
    for (places &= ~(1U << block_centre); places != 0; places &= places - 1) {
        const int place = std::countr_zero(places);
        const id other = map_[tile].around[place];
        const unsigned facing = place < 3 ? 0x8000 : place < 6 ? bands : 1;
        marks[other] |= facing;
        if (other == 0) [[unlikely]]
            due.absent.emplace_back(map_.position(tile) + offset_of_place(place), facing);
    }
}

/// Removes the tiles that are dead and asleep.
void tile_field::sweep() {
    for (id tile = map_.end() - 1; tile > 0; --tile)
        if (map_.exists(tile) &&
            (now_.bands[tile] | lanes_[0].next.bands[tile] | lanes_[1].next.bands[tile]) == 0 &&
            std::memcmp(map_.buffers(tile), map_.buffers(0), 2 * layout_.bytes()) == 0)
            map_.remove(tile);
    // Close to the cap, a sweep for every few new tiles would be slower than a refusal.
    if (map_.size() > allowed_ - allowed_ / 64)
        refuse_memory(options_.memory_cap);
    sweep_at_ = std::min(allowed_, map_.size() + map_.size() / 2 + 32);
}

[[gnu::flatten]] std::optional<tally> tile_field::compute(big generation, simd::counting counts,
                                                          const interrupt& stop) {
    const int kernel = rule_->schedule[rule_->phase(generation)];
    generation_ = generation;
    counts_ = counts;
    prepare(kernel);
    if (!step_awake(kernel, stop))
        return std::nullopt;
    tally gain;
    for (lane& each : lanes_)
        gain += std::exchange(each.gain, {});
    return gain;
}

/// Lists the tiles that are awake, making those that do not exist yet.
void tile_field::prepare(int kernel) {
    if (applied_[current_] != kernel) {
        for (id tile = 1; tile < map_.end(); ++tile)
            if (map_.exists(tile))
                wake_around(tile, all_bands, lanes_[0].stepper->seen_from(cells_of(tile)), now_);
        applied_[current_] = kernel;
    }
    for (; !now_.absent.empty(); now_.absent.pop_back())
        wake_at(now_.absent.back().first, now_.absent.back().second);
    const std::span<const std::uint16_t> bands = now_.bands;
    simd::tile_job* job = jobs_.data();
    for (std::size_t first = 0; first < bands.size(); first += 64) {
        // Tile 0 is never computed.
        std::uint64_t due =
            set_entries(bands.subspan(first, std::min<std::size_t>(64, bands.size() - first)));
        for (due &= first == 0 ? ~1ULL : ~0ULL; due != 0; due &= due - 1) {
            const id tile = first + std::countr_zero(due);
            job->around = map_[tile].buffers.data();
            job->tile = tile;
            job++->bands = bands[tile];
        }
    }
    awake_ = {jobs_.data(), job};
}

/// Returns false if interrupted. Every call computes some tiles first, so that repeated calls get on.
bool tile_field::step_awake(int kernel, const interrupt& stop) {
    std::span<simd::tile_job> left = awake_;
    work_ += 20 + std::ssize(now_.bands) / 8;
    do {
        if (work_ - polled_at_ >= poll_cost) {
            polled_at_ = work_;
            if (stop && stop()) {
                for (const simd::tile_job& done : awake_.first(awake_.size() - left.size()))
                    now_.bands[done.tile] = 0;
                return false;
            }
        }
        std::span<simd::tile_job> batch = left;
        if (std::ssize(batch) * tile_cost_ > poll_cost)
            batch = left.first(std::min<std::size_t>(left.size(), poll_cost / tile_cost_ + 2));
        const std::int64_t cost = std::ssize(batch) * tile_cost_;
        if (cost >= worth_sharing && options_.second_thread)
            share(kernel, batch);
        else
            step_tiles(kernel, batch, lanes_[0]);
        work_ += cost;
        left = left.subspan(batch.size());
    } while (!left.empty());
    return true;
}

[[gnu::noinline]] void tile_field::share(int kernel, std::span<simd::tile_job> tiles) {
    if (!sharer_) {
        if (std::thread::hardware_concurrency() < 2) {
            options_.second_thread = false;
            step_tiles(kernel, tiles, lanes_[0]);
            return;
        }
        lanes_[1].stepper = make_tile_stepper(*rule_, *options_.isa);
        sharer_ = std::make_unique<work_sharer>();
    }
    const std::size_t each = part_cost / tile_cost_ + 1;
    sharer_->run((tiles.size() + each - 1) / each, [&](int thread, std::uint32_t part) {
        const std::span<simd::tile_job> rest = tiles.subspan(part * each);
        step_tiles(kernel, rest.first(std::min(each, rest.size())), lanes_[thread]);
    });
}

void tile_field::step_tiles(int kernel, std::span<simd::tile_job> tiles, lane& own) {
    own.gain += own.stepper->step(
        kernel,
        {tiles.data(), tiles.size(), current_ * layout_.bytes(), (current_ ^ 1) * layout_.bytes(), counts_},
        {map_, origin_, generation_});
    for (const simd::tile_job& done : tiles)
        wake_around(done.tile, done.bands, done.places, own.next);
}

void tile_field::commit() {
    current_ ^= 1;
    std::fill(now_.bands.begin(), now_.bands.end(), 0);
    now_.bands.swap(lanes_[0].next.bands);
    if (!lanes_[0].next.absent.empty())
        now_.absent.swap(lanes_[0].next.absent);
    if (!sharer_)
        return;
    work_list& more = lanes_[1].next;
    std::transform(now_.bands.begin(), now_.bands.end(), more.bands.begin(), now_.bands.begin(),
                   std::bit_or());
    std::fill(more.bands.begin(), more.bands.end(), 0);
    now_.absent.insert(now_.absent.end(), more.absent.begin(), more.absent.end());
    more.absent.clear();
}

grid tile_field::read(const rect& area) const {
    grid window(area.width, area.height);
    const int level = layout_.level();
    const rect wanted = area.moved(point{} - origin_);
    for (std::int64_t y = wanted.y >> level; y <= (wanted.bottom() - 1) >> level; ++y)
        for (std::int64_t x = wanted.x >> level; x <= (wanted.right() - 1) >> level; ++x)
            if (const id tile = map_.find({x, y}))
                layout_.draw(cells_of(tile), point{x * layout_.side(), y * layout_.side()} - wanted.corner(),
                             window);
    return window;
}

tally tile_field::write(std::span<const cell> cells) {
    check_within_plane(cells);
    // The tiles come first, so that a refusal changes no cell.
    for (const cell& one : cells)
        if (one.value != 0)
            wake_at(tile_of(one.at));
    const std::int64_t side = layout_.side();
    const int radius = rule_->radius();
    std::unordered_map<id, unsigned> edited;
    tally gain;
    for (const cell& one : cells)
        if (const id tile = map_.find(tile_of(one.at))) {
            const point at = place_in_tile(one.at);
            const int gained = layout_.set(cells_of(tile), at, one.value);
            gain += layout_.is_alive(cells_of(tile, 1), at) ? tally{-gained, 0} : tally{0, gained};
            edited[tile] |= places_near({at.x, at.y, 1, 1}, side, radius);
        }
    for (const auto& [tile, places] : edited) {
        wake_around(tile, all_bands, places, now_);
        // The edited buffer does not follow from the other, so the tile cannot sleep on it either.
        lanes_[0].next.bands[tile] = all_bands;
    }
    return gain;
}

cell_tree tile_field::snapshot() const {
    tree_builder builder;
    std::vector<placed_node> parts;
    for (id tile = 1; tile < map_.end(); ++tile)
        if (!is_dead(tile))
            parts.push_back(
                {map_.position(tile), layout_.to_tree(cells_of(tile), {}, layout_.level(), builder)});
    return std::move(builder).assemble(std::move(parts), layout_.level()).moved(origin_);
}

std::int64_t tile_field::population(int ago) const {
    std::int64_t count = 0;
    for (id tile = 1; tile < map_.end(); ++tile)
        count += layout_.bits() ? options_.isa->count_bits(cells_of(tile, ago), simd::tile_side)
                                : layout_.population(cells_of(tile, ago));
    return count;
}

std::vector<cell> tile_field::live_cells() const {
    std::vector<square_layout::placed> used;
    used.reserve(map_.size());
    for (id tile = 1; tile < map_.end(); ++tile)
        if (const point at = map_.position(tile); !is_dead(tile))
            used.push_back({cells_of(tile), origin_ + point{at.x * layout_.side(), at.y * layout_.side()}});
    std::sort(used.begin(), used.end(),
              [](const auto& a, const auto& b) { return reads_before(a.corner, b.corner); });
    std::vector<cell> live;
    live.reserve(32 * used.size());
    for (auto first = used.begin(); first != used.end();) {
        const auto end = std::find_if(first, used.end(),
                                      [&](const auto& each) { return each.corner.y != first->corner.y; });
        layout_.list({first, end}, live);
        first = end;
    }
    return live;
}

std::vector<rect> tile_field::extents() const {
    std::vector<rect> boxes;
    boxes.reserve(2 * map_.size());
    for (id tile = 1; tile < map_.end(); ++tile)
        if (const simd::occupancy used = options_.isa->find_occupancy(cells_of(tile)); used.rows != 0) {
            const point at = map_.position(tile);
            const point first{std::countr_zero(used.columns), std::countr_zero(used.rows)};
            boxes.push_back({origin_.x + at.x * simd::tile_side + first.x,
                             origin_.y + at.y * simd::tile_side + first.y,
                             simd::tile_side - std::countl_zero(used.columns) - first.x,
                             simd::tile_side - std::countl_zero(used.rows) - first.y});
        }
    return boxes;
}

tile_field::image tile_field::save() const {
    image saved{origin_};
    saved.positions.reserve(map_.size());
    saved.bytes.reserve(map_.size() * layout_.bytes());
    for (id tile = 1; tile < map_.end(); ++tile)
        if (!is_dead(tile)) {
            saved.positions.push_back(map_.position(tile));
            saved.bytes.insert(saved.bytes.end(), cells_of(tile), cells_of(tile) + layout_.bytes());
        }
    return saved;
}

void tile_field::clear() {
    map_.clear();
    for (work_list* due : {&now_, &lanes_[0].next, &lanes_[1].next}) {
        due->bands.clear();
        due->absent.clear();
    }
    lanes_[0].gain = lanes_[1].gain = {};
    applied_ = {-1, -1};
    sweep_at_ = 0;
    work_ = polled_at_ = 0;
}

void tile_field::assign(const image& saved) {
    clear();
    origin_ = saved.origin;
    for (std::size_t i = 0; i < saved.positions.size(); ++i)
        std::copy_n(&saved.bytes[i * layout_.bytes()], layout_.bytes(),
                    cells_of(wake_at(saved.positions[i])));
}

void tile_field::assign(std::span<const cell> cells) {
    clear();
    if (cells.empty())
        return;
    // A small pattern starts near the middle of its tile.
    const point first = cells.front().at;
    const point last = cells.back().at;
    origin_ =
        point{(first.x + last.x) / 2, (first.y + last.y) / 2} - point{layout_.side() / 2, layout_.side() / 2};
    id tile = 0;
    for (const cell& one : cells) {
        if (tile == 0 || map_.position(tile) != tile_of(one.at))
            tile = wake_at(tile_of(one.at));
        layout_.set(cells_of(tile), place_in_tile(one.at), one.value);
    }
}

} // namespace calclife
