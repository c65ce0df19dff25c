<script lang="ts">
  import ReplayPage from '#lib/ui/replay/ReplayPage.svelte';
</script>

<ReplayPage />
