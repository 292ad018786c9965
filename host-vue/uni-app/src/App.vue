<script>
export default {}
</script>

<style>
.page {
  box-sizing: border-box;
  max-width: 480px;
  margin: 0 auto;
  padding: 12px;
}
</style>
