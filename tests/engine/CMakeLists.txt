calclife_tests()
