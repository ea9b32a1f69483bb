#include "analysis/verdict/verdict.hpp"

#include "analysis/verdict/plane_cycle_finder.hpp"

#include <algorithm>
#include <numeric>

namespace calclife {

namespace {

std::int64_t as_time(big generations) {
    return static_cast<std::int64_t>(std::clamp<big>(generations, -1, latest_time));
}

message describe_remainder(const verdict& found) {
    switch (found.what) {
    case verdict::kind::extinct:
        return say("verdict_extinct", found.since);
    case verdict::kind::still:
        return say("verdict_still", found.since);
    case verdict::kind::oscillating:
        return say("verdict_oscillating", found.period, found.since);
    default:
        return say("verdict_moving", describe_speed(found.shift, found.period), found.since);
    }
}

} // namespace

message describe_speed(point shift, big period) {
    const std::int64_t along = std::max(std::abs(shift.x), std::abs(shift.y));
    const std::int64_t across = std::min(std::abs(shift.x), std::abs(shift.y));
    const std::int64_t common = std::gcd(std::gcd(along, across), as_time(period));
    const std::string over = period == common ? "c" : "c/" + to_string(period / common);
    if (across != 0 && across != along)
        return say("speed_oblique",
                   "(" + to_string(along / common) + "," + to_string(across / common) + ")" + over);
    const std::string speed = along == common ? over : to_string(along / common) + over;
    return across == 0 ? say("speed_orthogonal", speed) : say("speed_diagonal", speed);
}

message describe_verdict(const verdict& found) {
    if (found.what == verdict::kind::moving && found.shift == point{})
        return say("verdict_flying_apart", found.escaping, found.since);
    if (found.escaping == 0)
        return describe_remainder(found);
    if (found.escaping == 1)
        return say("verdict_one_escapes", describe_remainder(found));
    return say("verdict_several_escape", describe_remainder(found), found.escaping);
}

void check_repeats(const rule_spec& rule) {
    if (rule.formulas())
        throw error("needs_whole_states");
    if (rule.has_moves())
        throw error("no_verdict_with_moves");
    if (rule.depends_on_generation())
        throw rule.has_chances() ? error("no_verdict_with_chances") : error("no_verdict_by_rows");
}

bool cycle_finder::settles_within(big limit, const interrupt& stop) {
    while (!found_ && !gave_up_ && reached() < horizon(as_time(limit)))
        if (!look(horizon(as_time(limit)), stop))
            return false;
    return found_ && found_->since - start_ <= limit;
}

std::unique_ptr<cycle_finder> make_cycle_finder(const universe_setup& setup, const cell_tree& cells,
                                                big generation) {
    check_setup(setup);
    check_repeats(*setup.rule);
    if (setup.edges.tube())
        throw error("no_verdict_in_a_tube");
    if (!setup.edges.infinite())
        return make_bounded_cycle_finder(setup, cells.read(setup.area()), generation);
    auto made = std::make_unique<plane_cycle_finder>(setup.rule, generation);
    made->restart(cells);
    return made;
}

verdict_finder::verdict_finder(const universe_setup& setup, const cell_tree& cells, big generation)
    : finder_(setup.rule->has_chances() && !setup.edges.endless()
                  ? make_rest_finder(setup, cells.read(setup.area()), generation)
                  : make_cycle_finder(setup, cells, generation)) {
    finder_->follow_growth();
}
verdict_finder::verdict_finder(verdict_finder&&) noexcept = default;
verdict_finder& verdict_finder::operator=(verdict_finder&&) noexcept = default;
verdict_finder::~verdict_finder() = default;

std::optional<verdict> verdict_finder::look(big last_generation, const interrupt& stop) {
    if (!finder_->found() && !finder_->gave_up())
        finder_->look(as_time(checked_add(last_generation, -finder_->start())), stop);
    return finder_->found();
}

big verdict_finder::reached() const {
    return finder_->start() + finder_->reached();
}

bool verdict_finder::gave_up() const {
    return finder_->gave_up();
}

std::optional<verdict> find_verdict(const universe_setup& setup, const cell_tree& cells, big limit,
                                    const interrupt& stop) {
    const std::unique_ptr<cycle_finder> finder = make_cycle_finder(setup, cells, 0);
    return finder->settles_within(limit, stop) ? finder->found() : std::nullopt;
}

} // namespace calclife
