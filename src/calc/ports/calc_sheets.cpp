#include "calc/ports/calc_sheets.hpp"

#include "calc/layout/anchors.hpp"
#include "calc/layout/layout.hpp"
#include "calc/office/files.hpp"
#include "calc/sheet/computed_references.hpp"
#include "calc/sheet/links.hpp"
#include "calc/sheet/permissions.hpp"
#include "calc/sheet/undo.hpp"
#include "formats/formula/formula_layout.hpp"

#include <com/sun/star/sheet/XCellRangesAccess.hpp>
#include <com/sun/star/sheet/XViewFreezable.hpp>
#include <com/sun/star/util/XModifiable.hpp>

namespace calclife::calc {

namespace {

template <typename Setting>
bool is_a(const std::pair<rect, give::setting>& one) {
    return std::holds_alternative<Setting>(one.second);
}

} // namespace

std::vector<std::string> calc_sheets::names(int scope) {
    std::vector<std::string> found;
    for (const OUString& name : names_in(scope)->getElementNames())
        found.push_back(to_utf8(name));
    return found;
}

place calc_sheets::at_address(const std::string& address, int sheet) {
    return place_in_document(range_at_address(book_.model(), at(sheet), address));
}

void calc_sheets::check_writable(const place& cells) {
    check_editable(book_.model());
    check_unlocked(at(cells));
}

/// Calc's own query of precedents mixes up the sheets, when there are several.
std::vector<place> calc_sheets::precedents(const place& cells) {
    return inputs_of(*formulas_from(cells.sheet), cells);
}

void calc_sheets::check_names(const page& content) const {
    if (std::ranges::any_of(content.settings, is_a<give::name>))
        check_no_dormant_links(book_.model());
}

int calc_sheets::add_sheet(const page& content) {
    check_names(content);
    const sheet_ref sheet = calc::add_sheet(book_.model(), content.title);
    write_page(book_.host(), book_.model(), sheet, content);
    // Calc's own Redo leaves out the heights of rows.
    page heights;
    std::ranges::copy_if(content.settings, std::back_inserter(heights.settings), is_a<give::height>);
    if (!heights.settings.empty())
        add_undo_step(book_.model(), to_uno(content.title),
                      [host = book_.host(), weak = css::uno::WeakReference<css::frame::XModel>(book_.model()),
                       index = sheet_index(sheet), heights](undo_direction direction) {
                          if (const model_ref model(weak); model.is() && direction == undo_direction::redo)
                              unrecorded(model,
                                         [&] { write_page(host, model, sheet_at(model, index), heights); });
                      });
    if (std::ranges::any_of(content.settings, is_a<give::picture>))
        anchor_shapes(book_.host(), book_.model(), sheet);
    return sheet_index(sheet);
}

int calc_sheets::copy_sheet(int sheet) {
    check_no_dormant_links(book_.model());
    return sheet_index(calc::add_sheet(book_.model(), book_.translate(say("label_rule")), at(sheet)));
}

void calc_sheets::write(int sheet, const page& content) {
    check_names(content);
    write_page(book_.host(), book_.model(), at(sheet), content);
}

void calc_sheets::try_values(const place& one,
                             const std::function<void(const std::function<void(double)>&)>& trials) {
    const model_ref model = book_.model();
    const auto document = as<css::util::XModifiable>(model);
    const bool modified = document->isModified();
    const cell_ref target = at(one)->getCellByPosition(0, 0);
    const cell_value kept = read_cell(target);
    const auto enter = [&](const cell_value& value) {
        unrecorded(model, [&] { write_cell(target, value); });
        bring_results_up_to_date(model);
        book_.count_change();
    };
    std::optional<error> failure;
    book_.paint().quietly([&] {
        failure = failure_of([&] { trials(enter); });
        enter(kept);
    });
    document->setModified(modified);
    if (failure)
        throw error(*failure);
}

void calc_sheets::write_unrecorded(const place& one, const cell_value& value) {
    check_playable(book_.model());
    unrecorded(book_.model(), [&] { write_cell(at(one)->getCellByPosition(0, 0), value); });
    bring_results_up_to_date(book_.model());
    book_.notice_change(); // Calc does not tell of it while a run holds the paint lock.
}

void calc_sheets::freeze_rows(std::int64_t count) {
    if (const auto view = maybe<css::sheet::XViewFreezable>(book_.model()->getCurrentController()); view.is())
        view->freezeAtPosition(0, static_cast<sal_Int32>(count));
}

void calc_sheets::undo(undo_direction direction) {
    dispatch(book_.host(), book_.model()->getCurrentController()->getFrame(),
             direction == undo_direction::undo ? ".uno:Undo" : ".uno:Redo", {{"SynchronMode", true}});
}

void calc_sheets::save() {
    dispatch(book_.host(), book_.model()->getCurrentController()->getFrame(), ".uno:Save",
             {{"SynchronMode", true}});
}

std::filesystem::path calc_sheets::file() {
    const OUString url = book_.model()->getURL();
    return to_utf8(url).starts_with("file:") ? local_path(url) : std::filesystem::path();
}

} // namespace calclife::calc
