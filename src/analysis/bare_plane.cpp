#include "analysis/bare_plane.hpp"

namespace calclife {

namespace {

/// In the nanoseconds of `dish::work`.
constexpr std::int64_t work_between_polls = 2'000'000;

} // namespace

std::size_t bare_plane::image::bytes() const {
    const auto* small = std::get_if<dish::image>(&cells);
    return small != nullptr ? small->pieces.capacity() * sizeof(dish::image::piece)
                            : std::get<tile_field::image>(cells).bytes.capacity();
}

bare_plane::bare_plane(std::shared_ptr<const rule> law, big start, const plane_options& options)
    : law_(std::move(law)), start_(start), options_(options) {
    if (dish::can_run(*law_))
        dish_.emplace(*options_.isa);
    assign(cell_list());
}

tile_field& bare_plane::use_tiles() {
    if (!tiles_)
        tiles_.emplace(law_, cell_tree(), options_);
    in_dish_ = false;
    return *tiles_;
}

void bare_plane::put_on_tiles(const cell_list& cells) {
    use_tiles().assign(cells);
    even_population_ = std::ssize(cells);
}

void bare_plane::assign(const cell_list& cells) {
    time_ = 0;
    next_poll_ = work_between_polls;
    if (dish_ && dish_->assign(cells))
        in_dish_ = true;
    else
        put_on_tiles(cells);
}

void bare_plane::assign(const image& saved) {
    time_ = saved.time;
    next_poll_ = work_between_polls;
    if (const auto* small = std::get_if<dish::image>(&saved.cells)) {
        dish_->assign(*small);
        in_dish_ = true;
    } else {
        use_tiles().assign(std::get<tile_field::image>(saved.cells));
        even_population_ = tiles_->population();
    }
}

bare_plane::image bare_plane::save() const {
    return in_dish_ ? image{dish_->save(), time_} : image{tiles_->save(), time_};
}

void bare_plane::write(std::span<const cell> cells) {
    if (in_dish_ && dish_->write(cells))
        return;
    if (in_dish_)
        put_on_tiles(live_cells());
    const tally gain = tiles_->write(cells);
    even_population_ += gain.deaths - gain.births;
}

bool bare_plane::step(const interrupt& stop) {
    if (!in_dish_)
        return step_tiles(stop);
    if (dish_->work() >= next_poll_) {
        next_poll_ = dish_->work() + work_between_polls;
        if (stop && stop())
            return false;
    }
    if (!dish_->step()) {
        put_on_tiles(live_cells());
        return step_tiles(stop);
    }
    ++time_;
    return true;
}

bool bare_plane::step_tiles(const interrupt& stop) {
    // A generation replaces the one before last, so the even ones can be counted without the odd.
    const bool counted = time_ % 2 != 0;
    const std::optional<tally> gain =
        tiles_->compute(law_->schedule[law_->phase(start_ + time_)],
                        counted ? simd::counting::population : simd::counting::nothing, stop);
    if (!gain)
        return false;
    tiles_->commit();
    even_population_ += counted ? gain->births - gain->deaths : 0;
    ++time_;
    return true;
}

std::int64_t bare_plane::population(int ago) const {
    if (in_dish_)
        return dish_->population(ago);
    return time_ % 2 == ago ? even_population_ : tiles_->population(ago);
}

std::optional<std::vector<rect>> bare_plane::extents(std::size_t most) {
    if (!in_dish_ && tiles_->tiles() > most)
        return std::nullopt;
    std::vector<rect> boxes = in_dish_ ? dish_->extents() : tiles_->extents();
    if (boxes.size() > most)
        return std::nullopt;
    return boxes;
}

} // namespace calclife
