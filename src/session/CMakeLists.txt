calclife_layer(session calclife_formats $<TARGET_NAME_IF_EXISTS:calclife_analysis>)
