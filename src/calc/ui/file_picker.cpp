#include "calc/ui/file_picker.hpp"

#include "calc/office/files.hpp"
#include "formats/io/files.hpp"

#include <com/sun/star/ui/dialogs/ExecutableDialogResults.hpp>
#include <com/sun/star/ui/dialogs/FilePicker.hpp>
#include <com/sun/star/ui/dialogs/FolderPicker.hpp>
#include <com/sun/star/ui/dialogs/TemplateDescription.hpp>

namespace calclife::calc {

namespace {

namespace dialogs = css::ui::dialogs;

std::optional<std::filesystem::path> pick(const invocation& call, const std::vector<file_kind>& kinds,
                                          bool saving, const message& title) {
    if (call.scripted() || call.host().headless())
        return local_path(to_uno(call.text("URL")));
    const auto picker = dialogs::FilePicker::createWithMode(
        call.host().context(), saving ? dialogs::TemplateDescription::FILESAVE_SIMPLE
                                      : dialogs::TemplateDescription::FILEOPEN_SIMPLE);
    if (!title.empty())
        picker->setTitle(call.host().text(title));
    for (const file_kind& kind : kinds)
        picker->appendFilter(call.host().text(kind.label), to_uno(kind.patterns));
    picker->setCurrentFilter(call.host().text(kinds.front().label));
    if (picker->execute() != dialogs::ExecutableDialogResults::OK ||
        !picker->getSelectedFiles().hasElements())
        return std::nullopt;
    std::filesystem::path file = local_path(picker->getSelectedFiles()[0]);
    for (const file_kind& kind : kinds)
        if (saving && !file.has_extension() && call.host().text(kind.label) == picker->getCurrentFilter()) {
            file += kind.patterns.substr(1, kind.patterns.find(';') - 1);
            // The picker asked about overwriting only the name that was typed.
            if (std::filesystem::exists(file))
                throw error("file_exists", path_text(file.filename()));
        }
    return file;
}

} // namespace

std::optional<std::filesystem::path> file_to_open(const invocation& call, const std::vector<file_kind>& kinds,
                                                  const message& title) {
    return pick(call, kinds, false, title);
}

std::optional<std::filesystem::path> file_to_save(const invocation& call,
                                                  const std::vector<file_kind>& kinds) {
    return pick(call, kinds, true, {});
}

std::optional<std::filesystem::path> folder_to_open(const invocation& call, const message& title) {
    if (call.scripted() || call.host().headless())
        return local_path(to_uno(call.text("URL")));
    const auto picker = dialogs::FolderPicker::create(call.host().context());
    picker->setTitle(call.host().text(title));
    if (picker->execute() != dialogs::ExecutableDialogResults::OK)
        return std::nullopt;
    return local_path(picker->getDirectory());
}

} // namespace calclife::calc
