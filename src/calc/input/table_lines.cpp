#include "calc/input/table_lines.hpp"

#include "calc/office/dispatching.hpp"
#include "calc/sheet/permissions.hpp"
#include "calc/sheet/undo.hpp"
#include "core/text.hpp"

namespace calclife::calc {

void finish_enter(const office& host, const controller_ref& view, const rect& before) {
    const sheet_ref sheet = active_sheet(view);
    const rect now = selected_area(view);
    if (now.empty() || now.x >= before.x)
        return;
    if (const rect line = merged_at(sheet, now.corner());
        line.height > 1 && line.contains({line.x, before.y}))
        dispatch(host, view->getFrame(), ".uno:GoDown", {{"SynchronMode", true}});
}

bool would_hide_lines(const sheet_ref& sheet, point corner, std::string_view words) {
    // Text that is longer than any table is not looked at further.
    constexpr std::int64_t most_rows = 1000;
    const std::int64_t end = std::min(corner.y + most_rows, area_of(sheet).height);
    for (point at = corner; !words.empty() && at.y < end; ++at.y)
        if (!text::trim(text::take_line(words)).empty() && merged_at(sheet, at).y < at.y)
            return true;
    return false;
}

void paste_lines(const office& host, const model_ref& model, const range_ref& table, point corner,
                 std::string_view words) {
    const sheet_ref sheet = sheet_of(table);
    const rect room = area_of(table);
    std::vector<std::pair<point, std::string>> fields;
    for (std::int64_t y = merged_at(sheet, corner).y; !words.empty();) {
        const std::string_view line = text::take_line(words);
        if (text::trim(line).empty())
            continue;
        point at{corner.x, y};
        for (const std::string_view field : text::split(line, '\t')) {
            if (room.contains(at))
                fields.emplace_back(at, text::trim(field));
            else if (!text::trim(field).empty())
                throw error("table_paste_too_large");
            ++at.x;
        }
        y = merged_at(sheet, {corner.x, y}).bottom();
    }
    check_editable(model);
    for (const auto& [at, field] : fields)
        check_unlocked(range_at(sheet, {at.x, at.y, 1, 1}));
    as_one_step(model, host.text(say("undo_paste_lines")), [&] {
        for (const auto& [at, field] : fields)
            set(sheet->getCellByPosition(at.x, at.y), {{"FormulaLocal", to_uno(field)}});
    });
}

} // namespace calclife::calc
