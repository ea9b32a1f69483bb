#include "calc/dialogs/library_browser.hpp"

#include "calc/office/bitmap.hpp"
#include "calc/office/graphic.hpp"
#include "calc/sheet/colours.hpp"
#include "drawing/raster.hpp"
#include "formats/rules/palette.hpp"

#include <com/sun/star/awt/ImageScaleMode.hpp>

#include <algorithm>

namespace calclife::calc {

namespace {

Sequence<sal_Int8> preview_of(const library_entry& entry) {
    const cell_tree cells = entry.to_pattern().cells;
    const rect box = cells.bounds();
    const grid framed = cells.read({box.x - 1, box.y - 1, box.width + 2, box.height + 2});
    const int pixels = std::clamp<std::int64_t>(std::min(220 / framed.width(), 76 / framed.height()), 1, 12);
    return as_bmp(plain_picture(framed, pixels, default_palette({})));
}

} // namespace

library_browser::library_browser(const office& host, control_maker& maker, const rect& area,
                                 const std::function<void()>& on_pick, int free_corner)
    : host_(host) {
    std::vector<std::string> kind_names;
    for (const library_entry& entry : library())
        if (kinds_.empty() || kinds_.back() != entry.kind) {
            kinds_.push_back(entry.kind);
            kind_names.push_back(host.translate(entry.kind));
        }
    const auto band = [&](int top, int size) { return rect{area.x, area.y + top, area.width, size}; };
    kind_ = maker.add("ListBox", {area.x, area.y, area.width - free_corner, 14},
                      {{"Dropdown", true},
                       {"LineCount", sal_Int16{12}},
                       {"HelpText", host.text(say("library_kinds_tip"))}});
    names_ = maker.add("ListBox", band(17, 62), {{"HelpText", host.text(say("library_names_tip"))}});
    preview_ = maker.add("ImageControl", band(82, 44),
                         {{"ScaleMode", css::awt::ImageScaleMode::NONE},
                          {"Border", sal_Int16{0}},
                          {"BackgroundColor", static_cast<sal_Int32>(state_colour({}, 0))}});
    sentence_ = maker.add("FixedText", band(129, height - 129), {{"MultiLine", true}});
    kind_.set_lines(kind_names);
    kind_.select(0);
    kind_.on_choice([this] { show_kind(); });
    names_.on_choice([this] { show_entry(); });
    names_.on_action(on_pick);
    show_kind();
}

const library_entry& library_browser::chosen() const {
    return *listed_.at(std::max(names_.selected(), 0));
}

void library_browser::show_kind() {
    listed_.clear();
    std::vector<std::string> names;
    for (const library_entry& entry : library())
        if (entry.kind == kinds_.at(kind_.selected())) {
            listed_.push_back(&entry);
            names.push_back(entry.name.in(host_.user_language()));
        }
    names_.set_lines(names);
    names_.select(0);
    show_entry();
}

void library_browser::show_entry() {
    const library_entry& entry = chosen();
    preview_.set({{"Graphic", as_graphic(host_, preview_of(entry))}});
    sentence_.set({{"Label", host_.text(entry.discoverer.empty()
                                            ? entry.sentence
                                            : say("library_found_by", entry.sentence, entry.discoverer))}});
}

} // namespace calclife::calc
