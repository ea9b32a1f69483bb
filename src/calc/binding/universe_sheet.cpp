#include "calc/binding/universe_sheet.hpp"

#include "calc/binding/bound_universe.hpp"
#include "calc/layout/legend.hpp"
#include "calc/sheet/colours.hpp"
#include "calc/sheet/holes.hpp"
#include "calc/sheet/permissions.hpp"
#include "calc/sheet/undo.hpp"
#include "session/sync/panel.hpp"

#include <com/sun/star/container/XIndexAccess.hpp>
#include <com/sun/star/table/CellContentType.hpp>
#include <com/sun/star/util/XModifyBroadcaster.hpp>

#include <utility>

namespace calclife::calc {

namespace {

range_ref range_on(const sheet_ref& sheet, const ref<css::sheet::XNamedRanges>& names,
                   const std::string& name) {
    range_ref cells = named_range(names, name);
    return cells.is() && sheet_index(cells) == sheet_index(sheet) ? cells : range_ref();
}

} // namespace

bool has_universe(const sheet_ref& sheet) {
    return names_of(sheet)->hasByName(to_uno(universe_name));
}

std::optional<store_reference> store_reference_on(const sheet_ref& sheet) {
    const range_ref store = range_on(sheet, names_of(sheet), name_of(slot::store));
    return store.is() ? parse_store_reference(text_of(read_cell(store->getCellByPosition(0, 0))))
                      : std::nullopt;
}

universe_sheet::~universe_sheet() {
    logging_failure([&] { watch({}); });
}

void universe_sheet::point_at(const sheet_ref& sheet) {
    if (!sheet.is())
        formulas_.reset();
    sheet_ = sheet;
    resolved_ = checked_ = false;
    if (!sheet.is())
        watch({});
}

void universe_sheet::resolve() {
    if (std::exchange(resolved_, true))
        return;
    cells_.clear();
    for (auto& [which, one] : slots_)
        one.clear();
    lost_.reset();
    if (!sheet_.is())
        return;
    const auto names = names_of(sheet_);
    cells_ = range_on(sheet_, names, universe_name);
    const rect area = cells_.is() ? area_of(cells_) : rect{};
    for (const auto& [which, name, kind, optional] : all_slots()) {
        const range_ref found = range_on(sheet_, names, name);
        if (found.is() && !area.contains(area_of(found).corner()))
            slots_[which] = found->getCellByPosition(0, 0);
        else if ((kind == slot_kind::input || kind == slot_kind::store) && names->hasByName(to_uno(name)))
            lost_ = which;
    }
}

void universe_sheet::watch(const range_ref& cells) {
    // A range whose cells were deleted has no name and refuses all calls, even after Undo.
    OUString watched_name;
    if (watched_.is())
        failure_of([&] { watched_name = get<OUString>(watched_, "AbsoluteName"); });
    // Once sheets have been added, moved or removed, the old listener may hear nothing more.
    const std::pair place =
        cells.is()
            ? std::pair<int, int>{sheet_index(cells),
                                  as<css::container::XIndexAccess>(sheets_of(book_.model()))->getCount()}
            : std::pair{0, 0};
    if (std::exchange(watched_place_, place) == place && cells.is() &&
        watched_name == get<OUString>(cells, "AbsoluteName"))
        return;
    if (watched_.is()) {
        watcher_->silence();
        failure_of(
            [&] { as<css::util::XModifyBroadcaster>(watched_)->removeModifyListener(watcher_.get()); });
    }
    watched_ = cells;
    edited_ = true;
    if (!cells.is())
        return;
    watcher_ = new modify_listener([this] { edited_ = book_.notice_change() || edited_; });
    as<css::util::XModifyBroadcaster>(cells)->addModifyListener(watcher_.get());
}

const range_ref& universe_sheet::cells() {
    resolve();
    return cells_;
}

const cell_ref& universe_sheet::cell(slot which) {
    resolve();
    return slots_[which];
}

std::vector<cell_ref> universe_sheet::legend() {
    std::vector<cell_ref> found;
    for (int line = 0; line < panel_colours; ++line)
        if (const cell_ref& swatch = cell(slot::first_state + line); swatch.is())
            found.push_back(swatch);
    return found;
}

rect universe_sheet::panel_area() {
    resolve();
    rect area;
    for (const auto& [which, one] : slots_)
        if (one.is())
            area = enclosing(area, area_of(one));
    return area;
}

bool universe_sheet::panel_whole() {
    return std::ranges::all_of(all_slots(),
                               [&](const named_slot& one) { return cell(one.which).is() || one.optional; });
}

/// The input cells may stay locked, so that a teacher can fix the rule. So may the store, the legend and the
/// counters of real numbers, of which a teacher does not see how far they go.
void universe_sheet::check_panel_unlocked() {
    if (!is_protected(sheet_))
        return;
    for (const auto& [which, name, kind, optional] : all_slots())
        if ((kind == slot_kind::counter || kind == slot_kind::status) && !optional && cell(which).is())
            check_unlocked(range_at(sheet_, merged_area(cell(which))));
}

rect universe_sheet::range() {
    if (!cells().is())
        throw error("universe_gone");
    if (!checked_) {
        check_playable(book_.model());
        check_unlocked(cells_);
        check_panel_unlocked();
        check_shape(cells_);
        watch(cells_);
        checked_ = true;
    }
    return area_of(cells_);
}

bool universe_sheet::take_edited() {
    // Where reading the cells is quick, any change to the document is reason enough.
    constexpr std::int64_t quickly_read = 100'000;
    const int version = book_.paint().layout_version();
    const rect area = range();
    const bool suspect =
        std::exchange(seen_version_, version) != version && area.width * area.height <= quickly_read;
    return std::exchange(edited_, false) || suspect;
}

void universe_sheet::read_cells(const std::function<void(point, const cell_value&)>& visit) {
    range_source(cells()).read_cells(visit);
}

std::string universe_sheet::cell_name(point at) {
    return range_source(cells()).cell_name(at);
}

void universe_sheet::write_cells(const grid& content, const rect& part) {
    write_states(cells(), content, part, each_unrecorded(book_.model()));
}

cell_value universe_sheet::read(slot which) {
    resolve();
    if (which == slot::rule && lost_)
        throw error(fault::panel_damaged, "panel_damaged", name_of(*lost_));
    return cell(which).is() ? read_cell(cell(which)) : cell_value{};
}

/// Calc gives a cell the format Text for good when a long number is written there as text.
void universe_sheet::keep_number_format(slot which, const cell_value& next) {
    const auto* text = std::get_if<std::string>(&next);
    const auto kept = number_formats_.find(which);
    if (text != nullptr && kept == number_formats_.end() && kind_of(which) != slot_kind::input &&
        parse_big(*text)) {
        number_formats_[which] = get<sal_Int32>(cell(which), "NumberFormat");
    } else if (text == nullptr && kept != number_formats_.end() && !is_protected(sheet_)) {
        unrecorded(book_.model(), [&] { set(cell(which), {{"NumberFormat", kept->second}}); });
        number_formats_.erase(kept);
    }
}

void universe_sheet::write(slot which, const cell_value& value) {
    if (!cell(which).is())
        return;
    keep_number_format(which, value);
    // This way of writing ignores the protection.
    if ((which == slot::store || (is_optional(which) && kind_of(which) != slot_kind::input)) &&
        is_protected(sheet_))
        unrecorded(book_.model(), [&] { write_cell(cell(which), value); });
    else
        overwrite_cell(cell(which), value, each_unrecorded(book_.model()));
    written_panel_ = enclosing(written_panel_, merged_area(cell(which)));
    if (which >= slot::first_state && which < slot::first_count && !names_.state_names.empty())
        name_states({cell(which)});
}

void universe_sheet::show_random_seed(bool shown) {
    if (cell(slot::random_seed_label).is() && cell(slot::random_seed).is())
        write_formats(writes_to_show_input(book_.model(), cell(slot::random_seed_label),
                                           cell(slot::random_seed), shown));
}

bool universe_sheet::is_free(slot which) {
    return !cell(which).is() || cell(which)->getType() == css::table::CellContentType_EMPTY;
}

void universe_sheet::check_input(slot which) {
    if (!cell(which).is())
        return;
    check_unlocked(range_at(sheet_, merged_area(cell(which))));
    if (cell(which)->getType() == css::table::CellContentType_FORMULA)
        throw error("input_is_formula", calclife::cell_name(area_of(cell(which)).corner()));
}

rect universe_sheet::take_written_panel() {
    return std::exchange(written_panel_, {});
}

std::optional<panel_port::table> universe_sheet::read_table(const std::string& name) {
    for (const auto& names : {names_of(sheet_), names_of(book_.model())}) {
        if (name.empty() || !names->hasByName(to_uno(name)))
            continue;
        const range_ref found = named_range(names, name);
        if (!found.is())
            throw error(fault::table_gone, "table_gone", name);
        const rect area = area_of(found);
        if (area.width * area.height > max_rule_table_cells)
            throw error("table_range_too_large", name, max_rule_table_cells);
        const std::string prefix =
            sheet_index(found) == sheet_index(sheet_) ? "" : sheet_prefix(sheet_name(sheet_of(found)));
        return table{read_values(found),
                     [=](point at) { return prefix + calclife::cell_name(area.corner() + at); }};
    }
    return std::nullopt;
}

std::vector<range_ref> universe_sheet::legend_ranges() {
    std::vector<range_ref> ranges;
    rect last;
    for (const cell_ref& swatch : legend()) {
        const rect line = merged_area(swatch);
        const bool joins = !ranges.empty() && line.x == last.x && line.y == last.bottom();
        const rect area = joins ? enclosing(area_of(ranges.back()), area_of(swatch)) : area_of(swatch);
        ranges.resize(ranges.size() + (joins ? 0 : 1));
        ranges.back() = range_at(sheet_, area);
        last = line;
    }
    return ranges;
}

void universe_sheet::name_states(const std::vector<cell_ref>& swatches) {
    write_formats(writes_to_name_states(book_.host(), book_.model(), swatches, names_));
}

/// An empty cell equals 0, so the line has that state's colour only while it is in use.
void universe_sheet::colour_state_0(const rule_spec& rule, const style_set& within) {
    if (const cell_ref& swatch = cell(slot::first_state + line_of_state_0); swatch.is()) {
        write_formats(colouring(book_.model(), as<css::table::XCellRange>(swatch), rule,
                                rule.state_names.contains(0), within));
        name_states({swatch});
    }
}

/// The legend is asked first, since the universe's own first cell may have been cut away.
style_set universe_sheet::styles() {
    std::vector<range_ref> ranges = legend_ranges();
    ranges.push_back(cells());
    for (const range_ref& coloured : ranges)
        if (const auto found = coloured.is() ? set_in_use(coloured) : std::nullopt)
            return *found;
    return {};
}

void universe_sheet::write_formats(const std::vector<std::function<void()>>& writes) {
    if (writes.empty())
        return;
    book_.paint().quietly([&] {
        for (const auto& one : writes)
            unrecorded(book_.model(), one);
    });
    book_.paint().distrust_layout();
}

formula_source& universe_sheet::formulas() {
    if (!sheet_.is())
        throw error("universe_gone");
    if (!formulas_ || formulas_->changes() != book_.changes())
        formulas_.emplace(book_.model(), sheet_, book_.changes());
    return *formulas_;
}

std::unique_ptr<cell_source> universe_sheet::source_at(const place& variable) {
    const range_ref found = range_at(sheet_, variable.area);
    check_unlocked(found);
    check_shape(found);
    if (!intersection(variable.area, panel_area()).empty() && variable.area != area_of(cells()))
        throw error("model_damaged", address_of(variable.area));
    return std::make_unique<range_source>(found);
}

void universe_sheet::write_numbers(const place& variable, const number_grid& numbers, const rect& part) {
    calc::write_numbers(range_at(sheet_, variable.area), numbers, part, each_unrecorded(book_.model()));
}

void universe_sheet::colour_numbers(const place& variable, const colour_scale& scale) {
    const range_ref coloured = range_at(sheet_, variable.area);
    write_formats(writes_to_fill_holes(book_.model(), coloured));
    write_formats(colouring(book_.model(), coloured, scale));
    if (variable.area != area_of(cells()))
        return;
    scale_ = scale;
    if (!std::exchange(names_.state_names, {}).empty())
        colour_state_0({}, styles());
    for (const range_ref& swatches : legend_ranges())
        write_formats(colouring(book_.model(), swatches, scale));
    write_formats(writes_to_show_scale(book_.model(), legend()));
}

void universe_sheet::colour_states(const rule_spec& rule) {
    scale_.reset();
    write_formats(writes_to_fill_holes(book_.model(), cells()));
    colour_from(rule, styles());
}

void universe_sheet::colour_from(const rule_spec& rule, const style_set& within) {
    if (rule.formulas())
        return;
    write_formats(colouring(book_.model(), cells(), rule, true, within));
    for (const range_ref& swatches : legend_ranges())
        write_formats(colouring(book_.model(), swatches, rule, false, within));
    const bool named_0 = std::exchange(names_.state_names, rule.state_names).contains(0);
    if (named_0 || rule.state_names.contains(0))
        colour_state_0(rule, within);
    name_states(legend());
}

} // namespace calclife::calc
