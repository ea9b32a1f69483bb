#include "session/sync/sheet_reader.hpp"

#include "engine/background.hpp"

#include <utility>

namespace calclife {

namespace {

rect size_of(const rect& range) {
    return {0, 0, range.width, range.height};
}

} // namespace

void sheet_reader::measure_range() {
    try {
        range_ = size_of(cells_.range());
    } catch (const error&) {
        // Then its size is taken when it is first used.
    }
}

void sheet_reader::read_cells(bool thorough, const std::shared_ptr<const rule_files>& rules,
                              const std::function<void(reading)>& take) {
    const rect size = size_of(cells_.range());
    if (range_.empty())
        range_ = size;
    const bool edited = cells_.take_edited();
    const bool was_unread = std::exchange(unread_, true); // So it stays if the variables cannot be found.
    if (thorough && size.width * size.height <= 10'000)
        settings_.forget_formulas();
    std::vector<place> places;
    if (const auto& layout = settings_.layout(panel_, text_of(panel_.read(slot::rule))))
        for (const auto& one : layout->variables)
            places.push_back(one.cells);
    // Only the first variable's cells have a listener.
    const std::uint64_t changes = places.size() > 1 ? panel_.formulas().changes() : 0;
    unread_ = was_unread || edited || places != places_ || changes != changes_seen_ || size != range_ ||
              (thorough && size.width * size.height <= small_range_cells);
    if (!unread_)
        return;
    uncoloured_ = uncoloured_ || edited || places != places_; // Cutting and pasting take formats away.
    take(places.empty() ? read_universe(cells_, size, [&] { return rule_in_cell(rules); })
                        : read_numbers(cells_, places));
    places_ = std::move(places);
    changes_seen_ = changes;
    range_ = size;
    unread_ = false;
}

void sheet_reader::read_settings(universe_state& current) {
    const double speed = parse_speed(panel_.read(slot::speed));
    auto rules = current.kept.rules;
    settings_.held = places_.empty() ? value_kinds() : current.kinds_held();
    const universe_setup setup = settings_.read(panel_, range_, rules);
    current.keep_rules(std::move(rules));
    if (const auto formulas = setup.rule->formulas()) {
        current.kept.now.numbers = current.now().numbers_in(range_, formulas->variables.size());
        colour_numbers(current, *formulas);
    } else {
        scales_.clear();
        if (setup.edges.endless()) // Numbers are those of the window, which may now move.
            current.kept.now.numbers = nullptr;
        if (uncoloured_ || setup.rule != setup_.rule)
            cells_.colour_states(*setup.rule);
    }
    if (uncoloured_ || setup.rule != setup_.rule)
        panel_.show_random_seed(needs_random_seed(*setup.rule));
    uncoloured_ = false;
    speed_ = speed;
    setup_ = setup;
}

void sheet_reader::colour_numbers(const universe_state& current, const field_rule& rule) {
    const bool goes_on =
        current.generation() != current.seed_generation() && scales_.size() == rule.variables.size();
    const field_ptr seed = !goes_on && current.kept.seed
                               ? current.kept.seed->numbers_in(range_, rule.variables.size())
                               : nullptr;
    std::vector<colour_scale> scales;
    for (std::size_t index = 0; index < rule.variables.size(); ++index) {
        const auto before = goes_on ? std::optional(scales_[index])
                            : seed  ? std::optional(scale_for(seed->summary_of(index)))
                                    : std::nullopt;
        scales.push_back(rule.variables[index].scale.value_or(
            scale_for(current.now().numbers->summary_of(index), before)));
        if (index < places_.size() &&
            (uncoloured_ || index >= scales_.size() || scales[index] != scales_[index]))
            cells_.colour_numbers(places_[index], scales[index]);
    }
    scales_ = std::move(scales);
}

void sheet_reader::peek_at_settings(const universe_state& current) {
    auto rules = current.kept.rules;
    settings_.held = current.kinds_held();
    setup_ = settings_.read(panel_, cells_.range(), rules);
}

std::shared_ptr<const rule_spec> sheet_reader::rule_in_cell(std::shared_ptr<const rule_files> rules) {
    try {
        return settings_.read_rule(
            panel_, settings_.split_rule(panel_, text_of(panel_.read(slot::rule))).first, rules);
    } catch (const error&) {
        return nullptr;
    }
}

universe_setup sheet_reader::setup_with(const std::optional<std::string>& rule_text,
                                        const std::optional<bounded_grid>& bounds,
                                        const cell_value& own_edges, const rule_sources& sources,
                                        std::shared_ptr<const rule_files>& rules) const {
    const point size{range_.width, range_.height};
    if (bounds && !bounds->suits(size))
        throw error(fault::pattern_needs_other_range, "grid_has_other_size", bounds->size_or(size).x,
                    bounds->size_or(size).y, size.x, size.y);
    settings_reader reader;
    reader.held = settings_.held;
    const auto [name, suffix] =
        reader.split_rule(panel_, rule_text ? *rule_text : text_of(panel_.read(slot::rule)));
    universe_setup setup{reader.read_rule(panel_, name, rules, rule_text ? sources : rule_sources()),
                         bounds ? bounds->edges
                                : parse_edges(suffix.empty() ? text_of(own_edges) : suffix, size.x, size.y),
                         size.x, size.y};
    setup.rule = rule_for_edges(setup.rule, setup.edges);
    check_setup(setup);
    return setup;
}

} // namespace calclife
