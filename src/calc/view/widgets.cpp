#include "calc/view/widgets.hpp"

#include "calc/office/bitmap.hpp"
#include "calc/office/graphic.hpp"
#include "drawing/raster.hpp"
#include "engine/bounded/board.hpp"

#include <com/sun/star/awt/PosSize.hpp>
#include <com/sun/star/awt/Size.hpp>
#include <com/sun/star/awt/WindowDescriptor.hpp>
#include <com/sun/star/awt/XControlModel.hpp>
#include <com/sun/star/awt/XDevice.hpp>
#include <com/sun/star/awt/XGraphics.hpp>
#include <com/sun/star/awt/XLayoutConstrains.hpp>
#include <com/sun/star/awt/XWindowPeer.hpp>
#include <com/sun/star/lang/XSingleServiceFactory.hpp>

namespace calclife::calc {

control_ref make_control(const office& host, const std::string& kind,
                         const std::vector<property>& properties) {
    const std::string service = "com.sun.star.awt.UnoControl" + kind;
    auto made = as<css::awt::XControl>(host.create(service));
    const object model = host.create(service + "Model");
    set(model, properties);
    made->setModel(as<css::awt::XControlModel>(model));
    return made;
}

void put(const object& window, const rect& place) {
    as<css::awt::XWindow>(window)->setPosSize(place.x, place.y, place.width, place.height,
                                              css::awt::PosSize::POSSIZE);
}

window_ref make_window(const office& host, css::awt::WindowClass kind, std::string_view service,
                       const window_ref& parent, sal_Int32 attributes) {
    css::awt::WindowDescriptor description;
    description.Type = kind;
    description.WindowServiceName = to_uno(service);
    description.Parent = maybe<css::awt::XWindowPeer>(parent);
    description.ParentIndex = parent.is() ? 0 : -1;
    description.WindowAttributes = attributes;
    return as<css::awt::XWindow>(host.toolkit()->createWindow(description));
}

point preferred_size(const control_ref& control) {
    const css::awt::Size size = as<css::awt::XLayoutConstrains>(control)->getPreferredSize();
    return {size.Width, size.Height};
}

ref<css::script::XInvocation> attributes_of(const office& host, const Any& owner) {
    const auto factory = as<css::lang::XSingleServiceFactory>(host.create("com.sun.star.script.Invocation"));
    return as<css::script::XInvocation>(factory->createInstanceWithArguments({&owner, 1}));
}

/// On a scaled desktop the office still counts large pixels, and blurs a bitmap as it enlarges it. No API
/// tells the scale, so this draws a chequerboard at each fineness until one comes back sharp.
int screen_scale(const window_ref& window) {
    constexpr int side = 8;
    grid board(side, side);
    for (int i = 0; i < side * side; ++i)
        board[{i % side, i / side}] = (i % side + i / side) % 2;
    const auto trial = as<css::awt::XDevice>(window)->createDevice(side, side);
    const auto graphics = as<css::awt::XGraphics>(trial->createGraphics());
    const auto drawn = [&] { return trial->createBitmap(0, 0, side, side)->getDIB(); };
    for (int i = 0; i < side * side; ++i) {
        const sal_Int32 shade = board[{i % side, i / side}] != 0 ? 0xFFFFFF : 0;
        graphics->setLineColor(shade);
        graphics->setFillColor(shade);
        graphics->drawRect(i % side, i / side, 1, 1);
    }
    const Sequence<sal_Int8> sharp = drawn();
    for (int scale = 1; scale <= 3; ++scale) {
        const auto bitmap = as_bitmap(as_bmp(plain_picture(board, scale, {0, 0xFFFFFF})));
        graphics->draw(trial->createDisplayBitmap(bitmap), 0, 0, side * scale, side * scale, 0, 0, side,
                       side);
        if (drawn() == sharp)
            return scale;
    }
    return 1;
}

} // namespace calclife::calc
