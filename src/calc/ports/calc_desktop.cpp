#include "calc/ports/calc_desktop.hpp"

#include "calc/layout/layout.hpp"
#include "calc/office/documents.hpp"
#include "calc/ports/creation.hpp"
#include "calc/sheet/cells.hpp"
#include "calc/sheet/undo.hpp"
#include "calc/view/sketching.hpp"

#include <com/sun/star/container/XNamed.hpp>
#include <com/sun/star/system/SystemShellExecute.hpp>
#include <com/sun/star/system/SystemShellExecuteFlags.hpp>
#include <com/sun/star/util/XModifiable.hpp>
#include <com/sun/star/util/XProtectable.hpp>
#include <com/sun/star/view/XSelectionSupplier.hpp>

namespace calclife::calc {

namespace {

constexpr std::string_view settings_node = "/org.calclife.Settings/Display";

/// In the order of `preference`.
constexpr std::array preference_names{"LivePicture", "LimitFlashing"};

/// The document has just been made.
void write_handout(const office& host, const model_ref& model, const std::vector<page>& pages, point cursor) {
    while (all_sheets(model).size() > 1)
        sheets_of(model)->removeByName(to_uno(sheet_name(all_sheets(model).back())));
    as<css::container::XNamed>(sheet_at(model, 0))->setName(to_uno(pages.front().title));
    set(model->getCurrentController(),
        {{"HasColumnRowHeaders", false}, {"ShowGrid", false}, {"ShowPageBreaks", false}});
    // All the sheets exist before any formula names one.
    for (const page& other : std::span(pages).subspan(1))
        add_sheet(model, other.title);
    for (int index = 0; index < std::ssize(pages); ++index)
        write_page(host, model, sheet_at(model, index), pages[index]);
    as<css::view::XSelectionSupplier>(model->getCurrentController())
        ->select(Any(range_at(model, {0, one_cell(cursor)})));
    for (const sheet_ref& sheet : all_sheets(model))
        as<css::util::XProtectable>(sheet)->protect({});
    undo_manager(model)->reset();
}

} // namespace

calc_desktop::calc_desktop(extension& owner) : owner_(owner), host_(owner.host()) {
    for (std::size_t i = 0; i < preferences_.size(); ++i)
        logging_failure([&] { host_.setting(settings_node, preference_names.at(i)) >>= preferences_.at(i); });
}

std::string calc_desktop::as_png(const sketch& drawn, int resolution) {
    return calc::as_png(host_, as_bmp(host_, drawn, resolution),
                        {1000 * drawn.size.x / resolution, 1000 * drawn.size.y / resolution});
}

void calc_desktop::copy(const sketch& drawn, int resolution) {
    copy_to_clipboard(host_, to_bytes(as_png(drawn, resolution)), as_bmp(host_, drawn, resolution));
}

std::string calc_desktop::product() const {
    const auto fact = [&](std::string_view name) {
        return text_of(value_of(host_.setting("/org.openoffice.Setup/Product", name)));
    };
    return fact("ooName") + ' ' + fact("ooSetupVersionAboutBox");
}

/// Writer needs no browser, and can reach the office's own files even where a browser is sandboxed.
void calc_desktop::show_web_page(const std::filesystem::path& file) {
    if (!open_web_page(host_, url_of(file)))
        css::system::SystemShellExecute::create(host_.context())
            ->execute(url_of(file), {}, css::system::SystemShellExecuteFlags::URIS_ONLY);
}

void calc_desktop::new_workbook(const std::function<void(document&)>& add_sheets) {
    const model_ref model = new_spreadsheet(host_);
    const auto book = owner_.workbook_of(model);
    fill_blank_document(*book, [&] { add_sheets(*book); });
    as<css::util::XModifiable>(model)->setModified(false);
}

void calc_desktop::hand_out(const std::vector<page>& sheets, point cursor,
                            const std::optional<std::filesystem::path>& file) {
    if (file) {
        const hidden_document unseen(host_);
        write_handout(host_, unseen.model(), sheets, cursor);
        unseen.save_as_new(*file);
    } else {
        const model_ref model = new_spreadsheet(host_);
        write_handout(host_, model, sheets, cursor);
        owner_.workbook_of(model);
    }
}

void calc_desktop::set_preference(preference which, bool on) {
    preferences_.at(static_cast<int>(which)) = on;
    host_.change_setting(settings_node, preference_names.at(static_cast<int>(which)), any(on));
    for (const auto& book : owner_.workbooks())
        book->clock().wake(seconds::zero());
}

} // namespace calclife::calc
