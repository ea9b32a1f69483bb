// A tile has two buffers, and each generation overwrites the one before last. If all that a tile can see
// is as it was two generations ago, under the same transition, its other buffer already holds the right
// cells, and its tally is the one it had then. So still lifes and blinkers sleep at no cost, while their
// births and deaths stay in the running totals. A tile wakes those that can see where its new cells
// differ from the ones they replace. A tile that does not exist is one that sleeps with both buffers dead.
//
// Computing a tile never touches the present generation, and doing it twice does no harm. So a
// generation can be interrupted halfway, edited, and taken up again.

#include "engine/tile_plane.hpp"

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

} // namespace

double tile_plane::tiles_needed(const rule& law, const cell_tree& cells) {
    const int tile_level = tile_layout(law).level();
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

std::size_t tile_plane::tiles_allowed(const rule& law, std::size_t memory_cap) {
    return memory_cap / tile_map::footprint(tile_layout(law).bytes());
}

tile_plane::tile_plane(std::shared_ptr<const rule> law, const cell_tree& cells, const plane_options& options)
    : law_(std::move(law)), options_(options), layout_(tile_layout(*law_)), origin_(cells.origin()),
      map_(layout_.bytes()), allowed_(tiles_allowed(*law_, options.memory_cap)) {
    if (tiles_needed(*law_, cells) > static_cast<double>(allowed_))
        refuse_memory(options.memory_cap);
    lanes_[0].stepper = make_tile_stepper(*law_, *options.isa);
    tile_cost_ = lanes_[0].stepper->cost();
    // A small pattern starts in the middle of its tile, so that the tiles around can sleep.
    const std::int64_t spare = layout_.side() - (std::int64_t{1} << cells.level());
    const std::int64_t margin = std::max<std::int64_t>(0, spare / 16 * 8);
    origin_ = origin_ - point{margin, margin};
    load(cells.content(), cells.root(), cells.level(), {margin, margin});
}

bool tile_plane::is_dead(id tile) const {
    return std::memcmp(cells_of(tile), map_.buffers(0), layout_.bytes()) == 0;
}

point tile_plane::tile_of(point at) const {
    return {(at.x - origin_.x) >> layout_.level(), (at.y - origin_.y) >> layout_.level()};
}

point tile_plane::place_in_tile(point at) const {
    return {(at.x - origin_.x) & (layout_.side() - 1), (at.y - origin_.y) & (layout_.side() - 1)};
}

void tile_plane::load(const cell_tree::nodes& content, cell_tree::id node, int level, point corner) {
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

tile_plane::id tile_plane::wake_at(point position) {
    id tile = map_.find(position);
    if (tile == 0) {
        if (map_.size() >= sweep_at_)
            sweep();
        if (map_.size() >= allowed_)
            refuse_memory(options_.memory_cap);
        for (agenda* due : {&now_, &lanes_[0].next, &lanes_[1].next})
            due->bits.resize(map_.end() / 64 + 1);
        tile = map_.add(position);
    }
    now_.add(tile);
    return tile;
}

inline void tile_plane::stir(id tile, unsigned places, agenda& due) {
    const tile_map::tile& links = map_[tile];
    for (int place = 0; place < 9; ++place) {
        const id other = links.around[place];
        due.bits[other / 64] |= std::uint64_t{places >> place & 1U} << other % 64;
    }
    for (unsigned absent = places & links.missing; absent != 0; absent &= absent - 1)
        due.absent.push_back(map_.position(tile) + offset_of_place(std::countr_zero(absent)));
}

/// Removes the tiles that are dead and asleep.
void tile_plane::sweep() {
    for (id tile = map_.end() - 1; tile > 0; --tile)
        if (map_.exists(tile) && !now_.has(tile) && !lanes_[0].next.has(tile) && !lanes_[1].next.has(tile) &&
            std::memcmp(map_.buffers(tile), map_.buffers(0), 2 * layout_.bytes()) == 0)
            map_.remove(tile);
    // Close to the cap, a sweep for every few new tiles would be slower than a refusal.
    if (map_.size() > allowed_ - allowed_ / 64)
        refuse_memory(options_.memory_cap);
    sweep_at_ = std::min(allowed_, map_.size() + map_.size() / 2 + 32);
}

void tile_plane::advance(big generations, ledger& accounts, pace /*how*/, const interrupt& stop) {
    const big goal = checked_add(accounts.generation, generations);
    while (accounts.generation < goal) {
        const int kernel = law_->schedule[law_->phase(accounts.generation)];
        prepare(kernel);
        if (!compute(kernel, stop))
            return;
        commit(accounts);
    }
}

/// Lists the tiles that are awake, making those that do not exist yet.
void tile_plane::prepare(int kernel) {
    if (applied_[current_] != kernel) {
        for (id tile = 1; tile < map_.end(); ++tile)
            if (map_.exists(tile))
                stir(tile, lanes_[0].stepper->seen_from(cells_of(tile)) | 1U << block_centre, now_);
        applied_[current_] = kernel;
    }
    for (; !now_.absent.empty(); now_.absent.pop_back())
        wake_at(now_.absent.back());
    awake_.clear();
    for (std::size_t word = 0; word < now_.bits.size(); ++word)
        for (std::uint64_t bits = now_.bits[word] & ~std::uint64_t{word == 0}; bits != 0; bits &= bits - 1)
            awake_.push_back(word * 64 + std::countr_zero(bits));
}

/// Returns false if interrupted. Every call computes some tiles first, so that repeated calls get on.
bool tile_plane::compute(int kernel, const interrupt& stop) {
    std::span<const id> left = awake_;
    work_ += 20 + static_cast<std::int64_t>(now_.bits.size());
    do {
        if (work_ - polled_at_ >= poll_cost) {
            polled_at_ = work_;
            if (stop && stop()) {
                for (const id tile : std::span(awake_).first(awake_.size() - left.size()))
                    now_.drop(tile);
                return false;
            }
        }
        std::span<const id> batch = left;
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

void tile_plane::share(int kernel, std::span<const id> tiles) {
    if (!sharer_) {
        if (std::thread::hardware_concurrency() < 2) {
            options_.second_thread = false;
            step_tiles(kernel, tiles, lanes_[0]);
            return;
        }
        lanes_[1].stepper = make_tile_stepper(*law_, *options_.isa);
        sharer_ = std::make_unique<work_sharer>();
    }
    const std::size_t each = part_cost / tile_cost_ + 1;
    sharer_->run((tiles.size() + each - 1) / each, [&](int thread, std::uint32_t part) {
        const std::span<const id> rest = tiles.subspan(part * each);
        step_tiles(kernel, rest.first(std::min(each, rest.size())), lanes_[thread]);
    });
}

void tile_plane::step_tiles(int kernel, std::span<const id> tiles, lane& own) {
    const int other = current_ ^ 1;
    const std::size_t from = current_ * layout_.bytes();
    const std::size_t to = other * layout_.bytes();
    for (const id number : tiles) {
        tile_map::tile& tile = map_[number];
        tile_block around;
        for (int place = 0; place < 9; ++place)
            around[place] = map_.buffers(tile.around[place]) + from;
        const simd::tile_report made = own.stepper->step(kernel, around, map_.buffers(number) + to);
        own.totals[other] += {made.births - tile.births[other], made.deaths - tile.deaths[other]};
        tile.births[other] = made.births;
        tile.deaths[other] = made.deaths;
        stir(number, made.stirred, own.next);
    }
}

void tile_plane::commit(ledger& accounts) {
    tally made = lanes_[0].totals[current_ ^ 1];
    accounts.record(made += lanes_[1].totals[current_ ^ 1]);
    current_ ^= 1;
    for (std::size_t word = 0; word < now_.bits.size(); ++word)
        now_.bits[word] =
            std::exchange(lanes_[0].next.bits[word], 0) | std::exchange(lanes_[1].next.bits[word], 0);
    for (lane& each : lanes_)
        for (; !each.next.absent.empty(); each.next.absent.pop_back())
            now_.absent.push_back(each.next.absent.back());
}

grid tile_plane::read(const rect& area) const {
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

std::int64_t tile_plane::write(std::span<const cell> cells) {
    check_within_plane(cells);
    // The tiles come first, so that a refusal changes no cell.
    for (const cell& one : cells)
        if (one.value != 0)
            wake_at(tile_of(one.at));
    const std::int64_t side = layout_.side();
    const int radius = law_->radius();
    std::unordered_map<id, unsigned> edited;
    std::int64_t gained = 0;
    for (const cell& one : cells)
        if (const id tile = map_.find(tile_of(one.at))) {
            const point at = place_in_tile(one.at);
            gained += layout_.set(cells_of(tile), at, one.value);
            edited[tile] |= places_near({at.x, at.y, 1, 1}, side, radius);
        }
    for (const auto& [tile, places] : edited) {
        stir(tile, places, now_);
        // The edited buffer does not follow from the other, so the tile cannot sleep on it either.
        lanes_[0].next.add(tile);
    }
    return gained;
}

cell_tree tile_plane::snapshot() const {
    tree_builder builder;
    std::vector<placed_node> parts;
    for (id tile = 1; tile < map_.end(); ++tile)
        if (!is_dead(tile))
            parts.push_back(
                {map_.position(tile), layout_.to_tree(cells_of(tile), {}, layout_.level(), builder)});
    return std::move(builder).assemble(std::move(parts), layout_.level()).moved(origin_);
}

std::vector<cell> tile_plane::live_cells() const {
    std::vector<id> used;
    used.reserve(map_.size());
    for (id tile = 1; tile < map_.end(); ++tile)
        if (!is_dead(tile))
            used.push_back(tile);
    std::sort(used.begin(), used.end(),
              [&](id a, id b) { return reads_before(map_.position(a), map_.position(b)); });
    std::vector<cell> live;
    live.reserve(32 * used.size());
    const std::int64_t side = layout_.side();
    for (auto first = used.begin(); first != used.end();) {
        const std::int64_t band = map_.position(*first).y;
        const auto end =
            std::find_if(first, used.end(), [&](id tile) { return map_.position(tile).y != band; });
        for (std::int64_t y = 0; y < side; ++y)
            for (auto tile = first; tile != end; ++tile)
                layout_.list_row(cells_of(*tile), y,
                                 origin_ + point{map_.position(*tile).x * side, band * side}, live);
        first = end;
    }
    return live;
}

void tile_plane::assign(std::span<const cell> cells) {
    map_ = tile_map(layout_.bytes());
    now_.clear();
    for (lane& each : lanes_) {
        each.next.clear();
        each.totals = {};
    }
    applied_ = {-1, -1};
    sweep_at_ = 0;
    work_ = polled_at_ = 0;
    rect box;
    for (const cell& one : cells)
        box = enclosing(box, {one.at.x, one.at.y, 1, 1});
    const std::int64_t side = layout_.side();
    origin_ = {box.x + (box.width - side) / 2, box.y + (box.height - side) / 2};
    id tile = 0;
    for (const cell& one : cells) {
        if (tile == 0 || map_.position(tile) != tile_of(one.at))
            tile = wake_at(tile_of(one.at));
        layout_.set(cells_of(tile), place_in_tile(one.at), one.value);
    }
}

} // namespace calclife
