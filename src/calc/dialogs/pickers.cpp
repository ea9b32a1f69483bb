#include "calc/dialogs/pickers.hpp"

#include "app/document/window_ports.hpp"
#include "calc/office/files.hpp"
#include "formats/io/files.hpp"

#include <com/sun/star/beans/XPropertyAccess.hpp>
#include <com/sun/star/ui/dialogs/ExecutableDialogResults.hpp>
#include <com/sun/star/ui/dialogs/FilePicker.hpp>
#include <com/sun/star/ui/dialogs/FolderPicker.hpp>
#include <com/sun/star/ui/dialogs/TemplateDescription.hpp>
#include <com/sun/star/ui/dialogs/XExecutableDialog.hpp>

namespace calclife::calc {

namespace dialogs = css::ui::dialogs;

namespace {

/// The published API gives a file picker no parent, so our windows would go on taking clicks behind it. Some
/// pickers cancel themselves when such a click opens a dialog.
bool run_picker(const ref<dialogs::XExecutableDialog>& picker, const dialog_parent& parent) {
    bool accepted = false;
    while_disabled(parent.other, [&] {
        while_disabled(parent.window,
                       [&] { accepted = picker->execute() == dialogs::ExecutableDialogResults::OK; });
    });
    return accepted;
}

} // namespace

std::optional<std::filesystem::path> pick_file(const office& host, const dialog_parent& parent,
                                               const message& title, const std::vector<file_kind>& kinds,
                                               const std::optional<proposed_file>& saving_as) {
    const bool saving = saving_as.has_value();
    const auto picker = dialogs::FilePicker::createWithMode(
        host.context(), saving ? dialogs::TemplateDescription::FILESAVE_SIMPLE
                               : dialogs::TemplateDescription::FILEOPEN_SIMPLE);
    if (saving && !saving_as->name.empty())
        picker->setDefaultName(to_uno(saving_as->name));
    if (!title.empty())
        picker->setTitle(host.text(title));
    for (const file_kind& kind : kinds)
        picker->appendFilter(host.text(kind.label), to_uno(kind.patterns));
    picker->setCurrentFilter(host.text(kinds.front().label));
    if (saving && !saving_as->folder.empty())
        picker->setDisplayDirectory(url_of(saving_as->folder));
    if (!run_picker(as<dialogs::XExecutableDialog>(picker), parent) ||
        !picker->getSelectedFiles().hasElements())
        return std::nullopt;
    std::filesystem::path file = local_path(picker->getSelectedFiles()[0]);
    for (const file_kind& kind : kinds)
        if (saving && !file.has_extension() && host.text(kind.label) == picker->getCurrentFilter()) {
            file += kind.patterns.substr(1, kind.patterns.find(';') - 1);
            // The picker asked about overwriting only the name that was typed.
            if (std::filesystem::exists(file))
                throw error("file_exists", path_text(file.filename()));
        }
    return file;
}

std::optional<colour> pick_colour(const office& host, const dialog_parent& parent, colour current) {
    const object picker = host.create("com.sun.star.ui.dialogs.ColorPicker", {Any(parent.window)});
    const auto values = as<css::beans::XPropertyAccess>(picker);
    values->setPropertyValues(make_arguments({{"Color", static_cast<sal_Int32>(current)}}));
    if (as<css::ui::dialogs::XExecutableDialog>(picker)->execute() != dialogs::ExecutableDialogResults::OK)
        return std::nullopt;
    return find_argument<sal_Int32>(values->getPropertyValues(), "Color").value() & 0xFFFFFF;
}

std::optional<std::filesystem::path> pick_folder(const office& host, const dialog_parent& parent,
                                                 const message& title) {
    const auto picker = dialogs::FolderPicker::create(host.context());
    picker->setTitle(host.text(title));
    if (!run_picker(as<dialogs::XExecutableDialog>(picker), parent))
        return std::nullopt;
    return local_path(picker->getDirectory());
}

} // namespace calclife::calc
