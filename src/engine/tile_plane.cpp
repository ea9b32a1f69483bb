// A tile has two buffers, and each generation overwrites the one before last. If all that a band of rows
// can see is as it was two generations ago, under the same transition, the other buffer already holds the
// right cells. So still lifes and blinkers sleep at no cost. A tile wakes the bands that can see where its
// new cells differ from those they replace. A tile that does not exist sleeps with both buffers dead.
//
// Sleepers are still counted, because the plane keeps the tally from one buffer to the other, over all
// tiles, and corrects it wherever cells are overwritten. When the buffers swap, so do births and deaths.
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
    tally_.deaths = population_;
}

bool tile_plane::is_dead(id tile) const {
    return !map_.exists(tile) || std::memcmp(cells_of(tile), map_.buffers(0), layout_.bytes()) == 0;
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
    population_ += layout_.population(cells_of(tile));
}

[[gnu::noinline]] tile_plane::id tile_plane::wake_at(point position, unsigned bands) {
    id tile = map_.find(position);
    if (tile == 0) {
        if (map_.size() >= sweep_at_)
            sweep();
        if (map_.size() >= allowed_)
            refuse_memory(options_.memory_cap);
        for (agenda* due : {&now_, &lanes_[0].next, &lanes_[1].next})
            due->bands.resize(map_.end() / 8 * 8 + 8);
        tile = map_.add(position);
    }
    now_.bands[tile] |= bands;
    return tile;
}

inline void tile_plane::stir(id tile, unsigned bands, unsigned places, agenda& due) const {
    std::uint8_t* const marks = due.bands.data();
    marks[tile] |= bands;
    for (places &= ~(1U << block_centre); places != 0; places &= places - 1) {
        const unsigned place = std::countr_zero(places);
        const id other = map_[tile].around[place];
        const std::array<unsigned, 3> by_row{0x80, bands, 0x01};
        marks[other] |= by_row[place / 3];
        if (other == 0)
            due.absent.emplace_back(map_.position(tile) + offset_of_place(static_cast<int>(place)),
                                    by_row[place / 3]);
    }
}

/// Returns the change in population.
std::int64_t tile_plane::set(id tile, const cell& one) {
    const point at = place_in_tile(one.at);
    const int gained = layout_.set(cells_of(tile), at, one.value);
    const bool then_alive = layout_.is_alive(map_.buffers(tile) + (current_ ^ 1) * layout_.bytes(), at);
    tally_ += then_alive ? tally{-gained, 0} : tally{0, gained};
    population_ += gained;
    return gained;
}

/// Removes the tiles that are dead and asleep.
void tile_plane::sweep() {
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

[[gnu::flatten]] void tile_plane::advance(big generations, ledger& accounts, pace /*how*/,
                                          const interrupt& stop) {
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
                stir(tile, all_bands, lanes_[0].stepper->seen_from(cells_of(tile)), now_);
        applied_[current_] = kernel;
    }
    for (; !now_.absent.empty(); now_.absent.pop_back())
        wake_at(now_.absent.back().first, now_.absent.back().second);
    awake_.clear();
    for (std::size_t first = 0; first < now_.bands.size(); first += 8) {
        constexpr std::uint64_t low_bits = 0x7f7f7f7f7f7f7f7fULL;
        std::uint64_t eight = 0;
        std::memcpy(&eight, &now_.bands[first], sizeof eight);
        eight &= first == 0 ? ~0xffULL : ~0ULL; // Tile 0 is never computed.
        for (std::uint64_t due = (((eight & low_bits) + low_bits) | eight) & ~low_bits; due != 0;
             due &= due - 1) {
            const id tile = first + std::countr_zero(due) / 8;
            simd::tile_job& job = awake_.emplace_back();
            job.around = map_[tile].buffers.data();
            job.tile = tile;
            job.bands = now_.bands[tile];
        }
    }
}

/// Returns false if interrupted. Every call computes some tiles first, so that repeated calls get on.
bool tile_plane::compute(int kernel, const interrupt& stop) {
    std::span<simd::tile_job> left = awake_;
    work_ += 20 + std::ssize(now_.bands) / 8;
    do {
        if (work_ - polled_at_ >= poll_cost) {
            polled_at_ = work_;
            if (stop && stop()) {
                for (const simd::tile_job& done : std::span(awake_).first(awake_.size() - left.size()))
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

[[gnu::noinline]] void tile_plane::share(int kernel, std::span<simd::tile_job> tiles) {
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
        const std::span<simd::tile_job> rest = tiles.subspan(part * each);
        step_tiles(kernel, rest.first(std::min(each, rest.size())), lanes_[thread]);
    });
}

void tile_plane::step_tiles(int kernel, std::span<simd::tile_job> tiles, lane& own) {
    own.gain += own.stepper->step(
        kernel, {tiles.data(), tiles.size(), current_ * layout_.bytes(), (current_ ^ 1) * layout_.bytes()});
    for (const simd::tile_job& done : tiles)
        stir(done.tile, done.bands, done.places, own.next);
}

void tile_plane::commit(ledger& accounts) {
    for (lane& each : lanes_)
        tally_ += std::exchange(each.gain, {});
    accounts.record(tally_);
    population_ += tally_.births - tally_.deaths;
    std::swap(tally_.births, tally_.deaths);
    current_ ^= 1;
    std::fill(now_.bands.begin(), now_.bands.end(), 0);
    now_.bands.swap(lanes_[0].next.bands);
    if (!lanes_[0].next.absent.empty())
        now_.absent.swap(lanes_[0].next.absent);
    if (!sharer_)
        return;
    agenda& more = lanes_[1].next;
    std::transform(now_.bands.begin(), now_.bands.end(), more.bands.begin(), now_.bands.begin(),
                   std::bit_or());
    std::fill(more.bands.begin(), more.bands.end(), 0);
    now_.absent.insert(now_.absent.end(), more.absent.begin(), more.absent.end());
    more.absent.clear();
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
            gained += set(tile, one);
            edited[tile] |= places_near({at.x, at.y, 1, 1}, side, radius);
        }
    for (const auto& [tile, places] : edited) {
        stir(tile, all_bands, places, now_);
        // The edited buffer does not follow from the other, so the tile cannot sleep on it either.
        lanes_[0].next.bands[tile] = all_bands;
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
    std::vector<square_layout::placed> used;
    used.reserve(map_.size());
    for (id tile = 1; tile < map_.end(); ++tile)
        if (const point at = map_.position(tile); !is_dead(tile))
            used.push_back({cells_of(tile), origin_ + point{at.x * layout_.side(), at.y * layout_.side()}});
    std::sort(used.begin(), used.end(),
              [](const auto& a, const auto& b) { return reads_before(a.corner, b.corner); });
    std::vector<cell> live;
    live.reserve(population_);
    for (auto first = used.begin(); first != used.end();) {
        const auto end = std::find_if(first, used.end(),
                                      [&](const auto& each) { return each.corner.y != first->corner.y; });
        layout_.list({first, end}, live);
        first = end;
    }
    return live;
}

tile_plane::image tile_plane::save() const {
    image saved{origin_, population_};
    saved.positions.reserve(map_.size());
    saved.bytes.reserve(map_.size() * layout_.bytes());
    for (id tile = 1; tile < map_.end(); ++tile)
        if (!is_dead(tile)) {
            saved.positions.push_back(map_.position(tile));
            saved.bytes.insert(saved.bytes.end(), cells_of(tile), cells_of(tile) + layout_.bytes());
        }
    return saved;
}

void tile_plane::clear() {
    map_.clear();
    for (agenda* due : {&now_, &lanes_[0].next, &lanes_[1].next}) {
        due->bands.clear();
        due->absent.clear();
    }
    tally_ = lanes_[0].gain = lanes_[1].gain = {};
    applied_ = {-1, -1};
    sweep_at_ = 0;
    population_ = work_ = polled_at_ = 0;
}

void tile_plane::assign(const image& saved) {
    clear();
    origin_ = saved.origin;
    for (std::size_t i = 0; i < saved.positions.size(); ++i)
        std::copy_n(&saved.bytes[i * layout_.bytes()], layout_.bytes(),
                    cells_of(wake_at(saved.positions[i])));
    tally_.deaths = population_ = saved.population;
}

void tile_plane::assign(std::span<const cell> cells) {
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
        set(tile, one);
    }
}

} // namespace calclife
