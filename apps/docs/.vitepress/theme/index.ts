import type { Theme } from 'vitepress';
import DefaultTheme from 'vitepress/theme';
import { h } from 'vue';
import LiveDemo from './LiveDemo.vue';
import './style.css';

export default {
  extends: DefaultTheme,
  Layout: () =>
    h(DefaultTheme.Layout, null, { 'home-hero-after': () => h(LiveDemo, { name: 'hero', class: 'hero-demo' }) }),
  enhanceApp: ({ app }) => void app.component('LiveDemo', LiveDemo),
} satisfies Theme;
