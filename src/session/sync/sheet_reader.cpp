#include "session/sync/sheet_reader.hpp"

#include "engine/background.hpp"
#include "session/sync/panel.hpp"

#include <utility>

namespace calclife {

namespace {

rect size_of(const rect& range) {
    return {0, 0, range.width, range.height};
}

} // namespace

universe_state sheet_reader::open(store_port& store, message_port& messages) {
    const std::string text = text_of(panel_.read(slot::store));
    const auto line = parse_store_reference(text);
    std::shared_ptr<const saved_state> found;
    try {
        if (line && line->version > format_version)
            throw error(fault::newer_format, "newer_format");
        found = line ? store.find_saved_state(line->key) : nullptr;
        // Where the reference is damaged, the counters still tell which saved state is this universe's.
        if (!found && !(line && line->counters == ledger{}))
            found = store.search_saved_states(
                [&](const saved_state& one) { return shows(panel_, one.now.counters); });
        if (!found && !line && !text.empty())
            throw error("store_damaged");
    } catch (const error& refusal) {
        too_new_ = refusal.kind() == fault::newer_format;
        messages.report(refusal);
    }
    try {
        range_ = size_of(cells_.range());
    } catch (const error&) {
        // Then its size is taken when it is first used.
    }
    if (found)
        return {*found};
    universe_state opened{{line ? line->key : new_key(), {line ? line->counters : read_counters(panel_)}}};
    if (line && line->outside > 0 && !too_new_) {
        opened.loss = say("plane_lost", line->outside);
        messages.report(error(opened.loss));
    }
    return opened;
}

void sheet_reader::read_cells(bool thorough, const std::function<void(reading)>& take) {
    if (too_new_)
        throw error(fault::newer_format, "newer_format");
    const rect size = size_of(cells_.range());
    if (range_.empty())
        range_ = size;
    const bool edited = cells_.take_edited();
    unread_ =
        unread_ || edited || size != range_ || (thorough && size.width * size.height <= small_range_cells);
    if (!unread_)
        return;
    uncoloured_ = uncoloured_ || edited; // Cutting and pasting take formats away.
    take(read_universe(cells_, size));
    range_ = size;
    unread_ = false;
}

void sheet_reader::read_settings(universe_state& current) {
    const double speed = parse_speed(panel_.read(slot::speed));
    auto rules = current.kept.rules;
    const universe_setup setup = settings_.read(panel_, range_, rules);
    current.keep_rules(std::move(rules));
    if (std::exchange(uncoloured_, false) || setup.rule != setup_.rule)
        cells_.colour_states(*setup.rule);
    speed_ = speed;
    setup_ = setup;
}

void sheet_reader::peek_at_settings(const universe_state& current) {
    auto rules = current.kept.rules;
    if (!too_new_)
        setup_ = settings_.read(panel_, cells_.range(), rules);
}

universe_setup sheet_reader::setup_with(const std::optional<std::string>& rule_text,
                                        const std::optional<bounded_grid>& bounds,
                                        const rule_sources& sources,
                                        std::shared_ptr<const rule_files>& rules) const {
    const point size{range_.width, range_.height};
    if (bounds && !bounds->suits(size))
        throw error(fault::pattern_needs_other_range, "grid_has_other_size", bounds->size_or(size).x,
                    bounds->size_or(size).y, size.x, size.y);
    const auto [name, suffix] = split_suffix(rule_text ? *rule_text : text_of(panel_.read(slot::rule)));
    universe_setup setup{
        settings_reader().read_rule(panel_, name, rules, rule_text ? sources : rule_sources()),
        bounds ? bounds->edges
               : parse_edges(suffix.empty() ? text_of(panel_.read(slot::edges)) : suffix, size.x, size.y),
        size.x, size.y};
    setup.rule = rule_for_edges(setup.rule, setup.edges);
    check_setup(setup);
    return setup;
}

} // namespace calclife
